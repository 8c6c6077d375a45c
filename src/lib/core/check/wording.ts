import { counted, formatCount } from '../count';
import {
  MAX_CHECKED_CHARACTERS,
  MAX_CHECKED_DISKS,
  MAX_CLAUSES,
  MAX_LISTS,
  MAX_WORDINGS,
} from './limits';

/** What was checked, in the text's own names for the pegs. */
export interface Trip {
  readonly disks: number;
  readonly start: string;
  readonly ends: readonly string[];
}

const trip = ({ disks, start, ends }: Trip): string =>
  `${counted(disks, 'disk')} from ${start} to ${ends.join(' or ')}`;
const moves = (count: number): string => counted(count, 'move');

/** All that the checker says. */
export const WORDS = {
  optimal: (checked: Trip, made: number): string => `Optimal: ${trip(checked)} in ${moves(made)}.`,
  solved: (checked: Trip, made: number, minimum: number): string =>
    `Solved: ${trip(checked)} in ${moves(made)}, where the minimum is ${formatCount(minimum)}.`,
  unfinished: (checked: Trip, made: number, toGo: number): string =>
    `Unfinished: ${trip(checked)}, with ${moves(toGo)} to go after ${counted(made, 'legal move')}.`,
  illegal: (checked: Trip, move: number, line: number, fault: string): string =>
    `Illegal at move ${move}, on line ${line}: ${fault}. Checked with ${trip(checked)}.`,
  noSuchDisk: (disk: number): string => `there is no disk ${disk}`,
  notOnTop: (disk: number, peg: string, top: number): string =>
    `disk ${disk} is not on top of peg ${peg}, where disk ${top} is`,

  // Each doubt gives the other reading's verdict, and names the option that settles it.
  middlePeg: (peg: string, last: string): string =>
    `The tower ends on the middle peg, ${peg}. If it had to reach ${last}, the list is unfinished. Set the goal to settle this.`,
  statedGoal: (peg: string, verdict: string): string =>
    `The goal was taken from a line above the moves. If it is ${peg}, the list is ${verdict}. Set the goal to settle this.`,
  namedMiddle: (peg: string, verdict: string): string =>
    `A line above the moves names ${peg}. If that is the goal, the list is ${verdict}. Set the goal to settle this.`,
  otherStart: (peg: string, verdict: string): string =>
    `If the tower starts on ${peg}, the list is ${verdict}. Set the start to settle this.`,
  otherCount: (line: number, disks: number, verdict: string): string =>
    `Line ${line} has the number ${disks}. With that many disks, the list is ${verdict}. Set the disks to settle this.`,
  smallerCount: (disks: number, verdict: string): string =>
    `The text speaks of ${counted(disks, 'disk')}, with which the list is ${verdict}. Set the disks to settle this.`,
  cutShort: (disks: number): string =>
    `These moves also begin a tower of ${disks} disks, and other output follows them. If the program stopped early, the list is unfinished. Set the disks to settle this.`,
  largestMissing: (disks: number): string =>
    `The whole tower moves twice, as it would around a larger disk. With ${disks} disks, the list is unfinished. Set the disks to settle this.`,
  otherList: (list: number, line: number, verdict: string): string =>
    `The text has several lists. List ${list}, from line ${line}, is ${verdict}. Choose the list to settle this.`,
  passedOverPegs: (line: number): string =>
    `Line ${line} names pegs, but was not read as a move. If it adds or corrects one, the verdict may differ. Mend that line, or trust the reading to settle this.`,
  otherMoves: (line: number, verdict: string): string =>
    `The lines worded like line ${line} may not be what they were taken for. Read the other way, the list is ${verdict}. Mend them, or trust the reading to settle this.`,
  backward: (verdict: string): string =>
    `If each move names its target first, the list is ${verdict}. Write the moves with arrows, or trust the reading to settle this.`,
  ownPuzzle: (start: string, goal: string): string =>
    `The text gives its own puzzle, from ${start} to ${goal}, and the options override it. Clear the disks, start and goal to settle this.`,

  notText: 'The moves must be given as text.',
  empty: 'The text is empty.',
  binary: 'This is not plain text. Save the moves as text in UTF-8.',
  tooLarge: `The text is larger than the limit of ${MAX_CHECKED_CHARACTERS / 2 ** 20} MB.`,
  tooManyLines: `The text has more than ${formatCount(MAX_CLAUSES)} lines or moves.`,
  tooVaried: `The text has more than ${formatCount(MAX_WORDINGS)} differently worded lines.`,
  tooManyLists: `The text has more than ${formatCount(MAX_LISTS)} lists. Check them as a batch.`,
  tooManyDisks: (disks: number): string =>
    `The checker takes up to ${MAX_CHECKED_DISKS} disks, and this puzzle has ${disks}.`,
  badDisks: (disks: number): string =>
    `The number of disks must be a whole number from 1 to ${MAX_CHECKED_DISKS}, not ${disks}.`,
  badPosition: (name: string, cause: string): string => `The ${name} cannot be used. ${cause}`,
  otherSize: (name: string, own: number, disks: number): string =>
    `The ${name} has ${counted(own, 'disk')}, but the puzzle has ${disks}.`,
  badPeg: (peg: string, names: readonly string[]): string =>
    `There is no peg "${peg}": this list has ${names.join(', ')}.`,
  samePegs: 'The start is already the goal.',
  badList: (list: number, count: number): string =>
    `There is no list ${list}: the text has ${count}.`,
  noMoves:
    'No list of moves was found. Each move must name two pegs, or a disk and its target. Directions, bare disk numbers, pictures and links are not read.',
  unclearColumns: (line: number): string =>
    `It is unclear which numbers on line ${line} are the pegs. Add a header such as "disk,from,to".`,
  sideBySide: 'The table has two moves in each row. Give it one move a row.',
  unorderedPegs: (names: readonly string[]): string =>
    `It is unclear which of the pegs (${names.join(', ')}) are A, B and C in the start and goal.`,
  strangePeg: (line: number, name: string): string =>
    `Line ${line} names "${name}", which does not fit a set of three pegs, such as A to C, 1 to 3 or 0 to 2.`,
  largestFirst:
    'The disks seem to be numbered from the largest. Number them from the smallest, or leave the numbers out.',
  onlySources:
    'Each move names one peg, and that seems not to be its target. Name both pegs, or set the start.',
  shortened: (line: number): string => `Line ${line} leaves moves out. Give the whole list.`,
  unreadMove: (line: number): string =>
    `Line ${line} may be a move, but cannot be read as one. Write it like the others, or remove it.`,
  leap: (line: number): string =>
    `More than one disk has moved in the position on line ${line}. Print the position after every move.`,
  twoLists: (line: number): string =>
    `A second list seems to begin on line ${line}. Head the one to check with "Final answer:", or remove the other.`,
  halfAnExport: 'This export has lost its "start" or its "goal". Export the game again.',
  example: 'Disks: 2\nA -> B\nA -> C\nB -> C',
};
