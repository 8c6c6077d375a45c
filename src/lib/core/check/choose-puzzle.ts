import { pegIndex, type Peg } from '../peg';
import { tower, type Position } from '../position';
import type { Puzzle } from '../puzzle';
import { type Rules } from '../rule';
import { layoutOf } from '../variant';
import type { CheckOptions, CheckReading } from './check-result';
import { MAX_CHECKED_DISKS } from './limits';
import { disksUsed, type Moves } from './read/moves';
import type { Statements } from './read/statements';
import { Refusal } from './refusal';
import { assertSizes, soundPosition } from './sound-options';

type Source = 'option' | 'stated' | 'moves';

export interface PuzzleChoice extends Pick<CheckReading, 'disks' | 'disksFrom' | 'puzzle'> {
  readonly startFrom: Source;
  /** `mentioned` is a sentence that may be about a part of the tower. */
  readonly goalFrom: Source | 'mentioned';
}

/** The puzzle that the moves are held to: from the options, else the text, else the moves. */
export function choosePuzzle(
  moves: Moves,
  said: Statements,
  options: CheckOptions,
  rules?: Rules,
): PuzzleChoice {
  const { pegs, rule } = layoutOf(rules);
  const { names } = moves;
  const fits = ({ length }: Position): boolean => length === (options.disks ?? length);
  const printed = said.places
    ?.map((place) => pegs[place])
    .reverse()
    .join('');
  const ownStart = [said.start ?? printed ?? []]
    .flat()
    .map((text) => soundPosition(text, 'start', rules))
    .find(fits);
  const ownGoals = (said.goal?.split('|') ?? [])
    .map((text) => soundPosition(text, 'goal', rules))
    .filter(fits);

  const placeOf = (name?: string): Peg | undefined =>
    pegs[names.findIndex((each) => each.toLowerCase() === name?.toLowerCase())];
  const [from, to] = [options.from, options.to].map((name) => {
    const peg = placeOf(name) ?? pegs.find((letter) => letter === name?.toUpperCase());
    if (name !== undefined && !peg) throw new Refusal({ code: 'bad-peg', peg: name, names });
    return peg;
  });
  const used = disksUsed(moves, from ? pegIndex(from) : moves.from[0]);
  const stated =
    (ownStart ?? ownGoals.at(0))?.length ?? said.disks ?? spokenCount(said.counts, used);
  const disks = options.disks ?? stated ?? used;
  assertSizes(disks, ownStart, ownGoals, rules);

  const trip = chooseTrip(said, disks);
  const towerOn = (peg?: Peg): Position | undefined => peg && tower(disks, peg);
  const givenStart = options.start ?? towerOn(from);
  const statedStart = ownStart ?? towerOn(placeOf(trip?.from));
  const start = givenStart ?? statedStart ?? tower(disks, 'A');
  const givenGoal = options.goal ?? towerOn(to);
  const statedGoals =
    ownGoals.length > 0
      ? ownGoals
      : [towerOn(placeOf(trip?.to)) ?? []].flat().filter((goal) => goal !== start);
  // A classic tower may finish on either other peg, and a scramble on B or C.
  const towers = pegs.map((peg) => tower(disks, peg)).reverse();
  const usualGoals = towers.filter((goal) => goal !== start).slice(0, rules ? 1 : 2);
  const goals = givenGoal ? [givenGoal] : statedGoals.length > 0 ? statedGoals : usualGoals;
  const needsOrder =
    rule !== 'any' ||
    !!(options.start ?? options.goal) ||
    [options.from, options.to].some((name) => name && !placeOf(name));
  if (!moves.isOrdered && needsOrder) throw new Refusal({ code: 'unordered-pegs', names });

  const puzzle: Puzzle = { start, goals, ...(rules && { rules }) };
  const sourceOf = (given: unknown, inText: unknown): Source =>
    given ? 'option' : inText ? 'stated' : 'moves';
  const goalFrom = sourceOf(givenGoal, statedGoals.length);
  return {
    disks,
    puzzle,
    disksFrom: sourceOf(options.disks, stated),
    startFrom: sourceOf(givenStart, statedStart),
    goalFrom:
      goalFrom === 'stated' && ownGoals.length === 0 && trip?.disks !== disks
        ? 'mentioned'
        : goalFrom,
  };
}

/** Reasoning speaks of other towers too. One that is too small for the moves is such. */
function spokenCount(counts: readonly number[], used: number): number | undefined {
  return counts.includes(used)
    ? used
    : counts.find((count) => count > used && count <= MAX_CHECKED_DISKS);
}

/** A plan moves parts of the tower too, so trips count only if they are of all disks or agree. */
function chooseTrip({ trips }: Statements, disks: number): Statements['trips'][number] | undefined {
  const whole = trips.find((trip) => trip.disks === disks);
  const [first, ...others] = trips.filter((trip) => trip.disks === undefined);
  return (
    whole ??
    (others.every(({ from, to }) => from === first.from && to === first.to) ? first : undefined)
  );
}
