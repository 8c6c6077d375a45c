import { PEGS, type Peg } from '../peg';
import { parsePosition, tower, type Position } from '../position';
import type { Puzzle } from '../puzzle';
import type { CheckOptions, CheckReading } from './check-result';
import { MAX_CHECKED_DISKS } from './limits';
import { disksUsed, type Moves } from './read/moves';
import type { Statements } from './read/statements';
import { Refusal } from './refusal';
import { WORDS } from './wording';

type Source = 'option' | 'stated' | 'moves';

export interface PuzzleChoice extends Pick<CheckReading, 'disks' | 'disksFrom' | 'puzzle'> {
  readonly startFrom: Source;
  /** `mentioned` is a sentence that may be about a part of the tower. */
  readonly goalFrom: Source | 'mentioned';
}

/** The options with positions made sure and `disks` filled in from them. Throws a `Refusal`. */
export function soundOptions(options: CheckOptions): CheckOptions {
  const start = options.start === undefined ? undefined : positionFrom(options.start, 'start');
  const goal = options.goal === undefined ? undefined : positionFrom(options.goal, 'goal');
  const disks = options.disks ?? start?.length ?? goal?.length;
  if (disks !== undefined) assertSizes(disks, start, goal ? [goal] : []);
  return { ...options, disks, start, goal };
}

/** The puzzle that the moves are held to: from the options, else the text, else the moves. */
export function choosePuzzle(moves: Moves, said: Statements, options: CheckOptions): PuzzleChoice {
  const fits = ({ length }: Position): boolean => length === (options.disks ?? length);
  const printed = said.state
    ?.map((peg) => PEGS[peg])
    .reverse()
    .join('');
  const ownStart = [said.start ?? printed ?? []]
    .flat()
    .map((text) => positionFrom(text, 'start'))
    .find(fits);
  const ownGoals = (said.goal?.split('|') ?? [])
    .map((text) => positionFrom(text, 'goal'))
    .filter(fits);

  const placeOf = (name?: string): Peg | undefined =>
    PEGS[moves.names.findIndex((each) => each.toLowerCase() === name?.toLowerCase())];
  const [from, to] = [options.from, options.to].map((name) => {
    const peg = placeOf(name) ?? PEGS.find((letter) => letter === name?.toUpperCase());
    if (name !== undefined && !peg) throw new Refusal(WORDS.badPeg(name, moves.names));
    return peg;
  });
  const used = disksUsed(moves, from ? PEGS.indexOf(from) : moves.from[0]);
  const stated =
    (ownStart ?? ownGoals.at(0))?.length ?? said.disks ?? spokenCount(said.counts, used);
  const disks = options.disks ?? stated ?? used;
  assertSizes(disks, ownStart, ownGoals);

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
  const goals = givenGoal ? [givenGoal] : statedGoals.length > 0 ? statedGoals : otherTowers(start);
  const isByLetter =
    !!(options.start ?? options.goal) ||
    [options.from, options.to].some((name) => name && !placeOf(name));
  if (!moves.isOrdered && isByLetter) throw new Refusal(WORDS.unorderedPegs(moves.names));

  const puzzle: Puzzle = { start, goals };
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

/** A tower may finish on either other peg; a scramble, on B or C. */
function otherTowers(start: Position): Position[] {
  const [a, b, c] = PEGS.map((peg) => tower(start.length, peg));
  return start === b ? [c, a] : start === c ? [b, a] : [c, b];
}

function positionFrom(text: string, name: string): Position {
  try {
    return parsePosition(text);
  } catch (error) {
    throw new Refusal(WORDS.badPosition(name, (error as Error).message));
  }
}

function assertSizes(disks: number, start: Position | undefined, goals: readonly Position[]): void {
  if (!Number.isInteger(disks) || disks < 1) throw new Refusal(WORDS.badDisks(disks));
  if (disks > MAX_CHECKED_DISKS) throw new Refusal(WORDS.tooManyDisks(disks));
  if (start && start.length !== disks)
    throw new Refusal(WORDS.otherSize('start', start.length, disks));
  const misfit = goals.find(({ length }) => length !== disks);
  if (misfit) throw new Refusal(WORDS.otherSize('goal', misfit.length, disks));
}
