import { counted } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';
import type { Ending } from '../results';

const unit = (number: number, unit: string): string =>
  new Intl.NumberFormat('en', { style: 'unit', unit, unitDisplay: 'long' }).format(number);

const ENDINGS: Record<Ending, string> = {
  solved: 'Solved',
  'move-limit': 'That was the last move allowed',
  'time-limit': 'The time is up',
  'gave-up': 'You left this puzzle unsolved',
  unfinished: 'This puzzle is unfinished',
};

export const TAKE_TEXTS = defineTexts('take', {
  untitled: 'A set of puzzles',
  askAgain: 'Ask whoever sent it for the whole link.',
  size: (puzzles: number): string =>
    `This set has ${counted(puzzles, 'puzzle')}. Each stays hidden until you start it.`,
  rules:
    'Make the board match the goal. Move one top disk at a time, and never put a disk on a smaller one.',
  ways: 'Drag a disk, tap two pegs, or type their letters.',
  moveLimit: (moves: number): string => `You have ${counted(moves, 'move')} for each puzzle.`,
  timeLimit: (seconds: number): string =>
    `You have ${seconds % 60 ? unit(seconds, 'second') : unit(seconds / 60, 'minute')} for each puzzle.`,
  name: 'Name or ID',
  nameMissing: 'Give a name or an ID.',
  unfilledId: (placeholder: string): string =>
    `The link should give your ID, but ${placeholder} was not filled in. Please type your ID.`,
  begin: 'Begin',
  beginAnew: 'Begin anew',
  privacy: 'Your results stay in this browser. At the end you download them as a file.',
  language: 'Language',
  willPost: (origin: string): string =>
    `After each puzzle, your results go to the page around this one, at ${origin}.`,
  cannotPost: (origin: string): string =>
    `This set sends its results to ${origin}, but is not open inside that page. They stay in this browser, and at the end you download them as a file.`,
  posted: (origin: string): string =>
    `Your results were passed to the page around this one, at ${origin}. You can download a copy.`,
  surveyFull:
    'The survey has no room for all your results. Before you go on, download them and send the file to whoever runs the study.',
  code: 'Your completion code:',
  finishAt: (host: string): string => `Finish at ${host}`,

  sittings: (count: number): string => `Results in this browser (${count})`,
  unreadable: 'Some saved results could not be read, and have been kept aside.',
  unlisted: 'Finished results cannot be read in this browser just now, so some may not be listed.',
  earlier: (participant: string, done: number, total: number): string =>
    `${participant} has done ${done} of ${total}.`,
  goOn: (participant: string): string => `Go on as ${participant}`,
  sendAgain: 'Send the results again',
  erase: 'Erase',
  eraseTitle: 'Erase these results?',
  eraseWarning: (participant: string): string =>
    `The results of ${participant} cannot be brought back. Check first that you have their file.`,
  cancelErase: 'Keep them',
  eraseAnyway: 'Erase them',

  puzzle: 'Puzzle',
  practice: 'Practice',
  progress: (number: number, total: number): string => `${number} of ${total}`,
  minimum: 'Minimum',
  outOf: (limit: string): string => `max ${limit}`,
  giveUp: 'Give up',
  giveUpSure: 'Sure?',
  next: 'Next',
  endings: ENDINGS,
  solvedIn: (moves: number): string => `Solved in ${counted(moves, 'move')}.`,
  alreadySolved: 'This puzzle is solved. Press Next.',
  newParticipant: 'New participant',

  thanks: (participant: string): string => `Thank you, ${participant}`,
  handIn: 'Download your results, and hand the file to whoever set these puzzles.',
  download: 'Download results',
});
