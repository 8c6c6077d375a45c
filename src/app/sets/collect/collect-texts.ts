import { counted, formatCount } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';
import type { ColumnName } from '../results';

const tenths = new Intl.NumberFormat('en', { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const seconds = new Intl.NumberFormat('en', {
  style: 'unit',
  unit: 'second',
  unitDisplay: 'narrow',
  minimumFractionDigits: 1,
  maximumFractionDigits: 1,
});
const moment = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });
const allOf = new Intl.ListFormat('en');

const ENGLISH = {
  tabs: { make: 'Make', collect: 'Collect' },
  drop: 'Drop all the results files',
  heading: 'Collect the results',
  lead: "Drop all the participants' files here at once. Every move is replayed, and nothing leaves this browser.",
  choose: 'Choose files',
  addFiles: 'Add files',
  clear: 'Clear',
  exportCsv: 'Export CSV',
  exportWithCodes: 'Export with codes',
  alsoCoded: 'Export with codes also puts codes in these columns:',
  collectSaved: 'Collect them all',
  unknownSet: "Download it from its set's link",
  combined: 'combined',
  coded: 'coded results',
  set: 'Set',
  setChoice: (title: string, files: number): string => `${title} (${formatCount(files)})`,
  version: (title: string, version: number): string => `${title}, version ${version}`,
  versionFacts: (puzzles: number, id: string, start?: number): string =>
    [counted(puzzles, 'puzzle'), start && `first taken ${moment.format(start)}`, id]
      .filter(Boolean)
      .join(' · '),
  totals: (participants: number, trials: number, flagged: number): string =>
    `${counted(participants, 'participant')}, ${counted(trials, 'trial')}, ${formatCount(flagged)} flagged`,

  leftOut: (number: number): string => `Left out (${formatCount(number)})`,
  omissions: {
    unreadable:
      'It is unreadable. A results file is a CSV table in UTF-8; in a spreadsheet, save it as "CSV UTF-8".',
    'bad-response':
      'The results in this response cannot be read. They may have been cut short, or have lost their line breaks.',
    cut: 'The survey cut these results short. Every whole row is kept, and the rest is lost.',
    empty: 'It is unreadable as a results file, since it has no rows.',
  },
  tooLarge: (file: number, row: number): string =>
    `It is too large. Collect takes up to ${file} MB in a file, and ${row} MB in a row.`,
  noResults: (count: number): string => `It has ${counted(count, 'response')} without results.`,
  missingColumns: (names: readonly string[]): string =>
    `It is unreadable as a results file, since it lacks ${allOf.format(names)}.`,
  badRow: (line: number, cause: string): string =>
    `Line ${formatCount(line)} is left out. ${cause}`,
  rowFaults: {
    trial: 'Its trial is not the number of a puzzle.',
    cells: 'Its cells do not fit the header.',
    repeated: 'It repeats an earlier trial.',
  },
  duplicate: (participant: string, originalFile: string): string =>
    `It is a duplicate: ${originalFile} has these results of ${participant}.`,
  otherSet: (title: string): string => `It is from another set, "${title}".`,

  flaggedRows: (number: number): string => `Flagged (${formatCount(number)})`,
  disagrees: (columns: readonly ColumnName[]): string =>
    `The row disagrees with its move list. See ${allOf.format(columns.map((name) => `"${name}"`))}.`,
  otherPuzzle: 'Its puzzle is not the one that most participants had.',
  badMove: (number: number): string =>
    `Move ${formatCount(number)} is unreadable, is illegal or follows the win.`,

  trials: 'Participants by puzzles',
  trialsNote: 'Each cell gives the moves made. Pick one to review it.',
  participant: 'Participant',
  namesake: (participant: string, number: number): string => `${participant} #${number}`,
  namesakes: (number: number): string => `Same name (${formatCount(number)})`,
  origin: (file: string, start?: number): string =>
    start ? `${file}, begun ${moment.format(start)}` : file,
  puzzleTitle: (number: number, isPractice: boolean): string =>
    isPractice ? `${number} (practice)` : `${number}`,
  marks: {
    perfect: 'Fewest moves',
    solved: 'Solved',
    helped: 'Solved with help',
    unsolved: 'Not solved',
    flagged: 'Flagged',
  },
  trialName: (participant: string, number: number): string => `${participant}, puzzle ${number}`,
  cellName: (participant: string, number: number, moves: number, mark: string): string =>
    `${participant}, puzzle ${number}: ${counted(moves, 'move')}. ${mark}`,
  notReached: 'Not reached',

  peopleNote:
    'The figures after the puzzles leave out practice and flagged trials. Times are medians, and spare moves are a mean. Time and spare moves are those of the solved trials.',
  puzzles: 'Each puzzle',
  puzzlesNote: 'Flagged trials are left out. Time and spare moves are those of the solved trials.',
  puzzle: 'Puzzle',
  startAndGoal: 'Start and goal',
  task: (start: string, goal: string, rules?: string): string =>
    `${start} → ${goal}${rules ? ` (${rules})` : ''}`,
  figures: {
    minimum: 'Minimum',
    trials: 'Trials',
    solved: 'Solved',
    perfect: 'Fewest moves',
    helped: 'With help',
    spareMoves: 'Spare moves',
    firstMove: 'First move',
    time: 'Time',
    violations: 'Violations',
    flagged: 'Flagged',
  },
  count: (number: number): string => formatCount(number),
  mean: (number: number): string => tenths.format(number),
  seconds: (milliseconds: number): string => seconds.format(milliseconds / 1000),

  endings: {
    solved: 'Solved.',
    'move-limit': 'Ended by the move limit.',
    'time-limit': 'Ended by the time limit.',
    'gave-up': 'Given up.',
    unfinished: 'Unfinished when the file was downloaded.',
  },
  helpKinds: { hint: 'Hint', step: 'Step', undo: 'Undo', 'auto-solve': 'Auto-Solve' },
  helpUsed: (kinds: readonly string[]): string => `Help used: ${allOf.format(kinds)}.`,
  facts: (time: number, violations: number, pauses: number, reloads: number): string =>
    `It took ${seconds.format(time / 1000)}, with ${allOf.format([counted(violations, 'violation'), counted(pauses, 'pause'), counted(reloads, 'reload')])}.`,
  closeReview: 'Close the review',
};

export type CollectTexts = typeof ENGLISH;
export const COLLECT_TEXTS = defineTexts('collect', ENGLISH);
