import fc from 'fast-check';
import {
  layoutOf,
  parsePosition,
  parsePositionOn,
  parseRules,
  PEG_COUNTS,
  PEGS,
  RULES,
  type Puzzle,
} from 'ngx-hanoi/core';

fc.configureGlobal({ seed: 1883, numRuns: 200 });

/** fast-check, with a fixed seed. */
export { fc };

export const anyPeg = fc.constantFrom(...PEGS);
export const anyMove = fc.record({ from: anyPeg, to: anyPeg });

export const positionOf = (disks: number) =>
  fc.string({ unit: anyPeg, minLength: disks, maxLength: disks }).map(parsePosition);

export const anyPosition = (maxDisks: number) =>
  fc.integer({ min: 1, max: maxDisks }).chain(positionOf);

export const anyPair = (maxDisks: number) =>
  fc
    .integer({ min: 1, max: maxDisks })
    .chain((disks) => fc.tuple(positionOf(disks), positionOf(disks)));

export const ALL_RULES = PEG_COUNTS.flatMap((pegs) => RULES.map((rule) => ({ pegs, rule })));

/** A puzzle under any rules, the classic ones among them. */
export const anyPuzzle = (maxDisks: number) =>
  fc
    .tuple(fc.constantFrom(...ALL_RULES), fc.integer({ min: 1, max: maxDisks }))
    .chain(([chosen, disks]) => {
      const [rules, { pegs }] = [parseRules(chosen), layoutOf(chosen)];
      const position = fc
        .string({ unit: fc.constantFrom(...pegs), minLength: disks, maxLength: disks })
        .map((text) => parsePositionOn(pegs, text));
      return fc
        .uniqueArray(position, { minLength: 2, maxLength: 2 })
        .map(([start, goal]): Puzzle => ({ start, goals: [goal], ...(rules && { rules }) }));
    });
