import fc from 'fast-check';
import { parsePosition, PEGS } from 'ngx-hanoi/core';

fc.configureGlobal({ seed: 1883, numRuns: 200 });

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
