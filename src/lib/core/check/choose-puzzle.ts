import { parsePosition, tower, type Position } from '../position';
import type { Puzzle } from '../puzzle';
import { PEGS } from '../peg';
import type { CheckOptions, CheckReading } from './check-result';
import type { ReadMoves } from './read-moves';
import { counted } from '../count';
import { MAX_CHECKED_DISKS, Refusal, tooManyDisks } from './refusal';
import { statedDisks, statedTrip, type StatedPositions } from './stated';

type Choice = Pick<CheckReading, 'disks' | 'disksFrom' | 'puzzle'>;

function positionFrom(text: string, name: string): Position {
  try {
    return parsePosition(text);
  } catch (error) {
    throw new Refusal(`The ${name} cannot be used. ${(error as Error).message}`);
  }
}

/** The options with positions made sure and `disks` filled in from them. Throws a `Refusal`. */
export function soundOptions(options: CheckOptions): CheckOptions {
  const start = options.start === undefined ? undefined : positionFrom(options.start, 'start');
  const goal = options.goal === undefined ? undefined : positionFrom(options.goal, 'goal');
  const disks = options.disks ?? start?.length ?? goal?.length;
  if (disks === undefined) return {};
  if (!Number.isInteger(disks) || disks < 1) {
    throw new Refusal(
      `The number of disks must be a whole number from 1 to ${MAX_CHECKED_DISKS}, not ${disks}.`,
    );
  }
  if (disks > MAX_CHECKED_DISKS) throw tooManyDisks(disks);
  assertSize(disks, start, 'start');
  assertSize(disks, goal, 'goal');
  return { disks, start, goal };
}

function assertSize(disks: number, position: Position | undefined, name: string): void {
  if (position && position.length !== disks) {
    throw new Refusal(
      `The ${name} has ${counted(position.length, 'disk')}, but the puzzle has ${disks}.`,
    );
  }
}

/** The puzzle that the moves are held to: from the options, else the text, else the moves. */
export function choosePuzzle(
  moves: ReadMoves,
  stated: StatedPositions,
  options: CheckOptions,
): Choice {
  const fits = (position: Position): boolean =>
    (options.disks ?? position.length) === position.length;
  const [statedStart] = (stated.start ? [positionFrom(stated.start, 'start')] : []).filter(fits);
  const statedGoals = (stated.goal?.split('|') ?? [])
    .map((goal) => positionFrom(goal, 'goal'))
    .filter(fits);
  const given = options.disks ?? (statedStart ?? statedGoals.at(0))?.length ?? disksInText(moves);
  const disks = given ?? disksInMoves(moves);
  if (disks > MAX_CHECKED_DISKS) throw tooManyDisks(disks);
  if (disks < 1) throw new Refusal('The text states 0 disks, and a puzzle needs at least one.');

  const usesLetters = moves.naming.names.join('').toUpperCase() === 'ABC';
  const trip = usesLetters ? statedTrip(moves.transcript.lines, moves.lineOf(0), disks) : [];
  const [tripStart, ...tripGoals] = trip.map((peg) => tower(disks, peg));
  const start = options.start ?? statedStart ?? tripStart ?? tower(disks, 'A');
  const goals = options.goal ? [options.goal] : statedGoals.length > 0 ? statedGoals : tripGoals;
  for (const goal of goals) assertSize(disks, goal, 'goal');
  if (!moves.naming.isOrdered && (goals.length > 0 || start !== tower(disks, 'A'))) {
    const names = moves.naming.names.join(', ');
    throw new Refusal(
      `It is unclear which of the pegs (${names}) are A, B and C in the start and goal.`,
    );
  }
  const puzzle: Puzzle = { start, goals: goals.length > 0 ? goals : otherTowers(start) };
  return { disks, puzzle, disksFrom: options.disks ? 'option' : given ? 'stated' : 'moves' };
}

/** A tower may finish on either other peg; a scramble, on B or C. */
function otherTowers(start: Position): Position[] {
  const [a, b, c] = PEGS.map((peg) => tower(start.length, peg));
  return start === b ? [c, a] : start === c ? [b, a] : [c, b];
}

function disksInText(moves: ReadMoves): number | undefined {
  const { transcript } = moves;
  const counts = statedDisks(
    transcript.lines,
    moves.lineOf(0),
    (line) => transcript.kindOf(line) === 'moves',
    disksInMoves(moves),
  );
  if (counts.length <= 1) return counts.at(0);
  // Reasoning speaks of smaller towers on the way to the whole one.
  const largest = Math.max(...counts);
  if (counts[0] === largest || largest === disksInMoves(moves)) return largest;
  throw new Refusal(`The text speaks of ${counts.join(' and ')} disks. Set the number of disks.`);
}

/** The largest disk named, or else the most disks that are ever away from the first peg. */
function disksInMoves({ disk, from, to }: ReadMoves): number {
  if (disk) return disk.reduce((largest, next) => Math.max(largest, next), 1);
  let away = 0;
  let most = 1;
  to.forEach((target, move) => {
    if (from?.[move] === 0) most = Math.max(most, ++away);
    if (target === 0) away--;
  });
  return most;
}
