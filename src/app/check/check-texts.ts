import { formatCount } from 'ngx-hanoi/core';
import { defineTexts } from '../shared/texts';

const ENGLISH = {
  title: 'Check a solution',
  lead: 'Paste a list of moves as a program, a person or a chat wrote it, or open a file. It never leaves this browser.',
  moves: 'Moves',
  sample: 'Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C',
  pasted: 'The pasted text',
  held: (name: string): string => `${name} is too long to show here, and is checked whole.`,
  notKept: 'It is also too long to be kept through a reload.',
  options: { disks: 'Disks', start: 'Start', goal: 'Goal' },
  asRead: 'as read',
  optionsNote: 'Optional. A start or goal has one peg for each disk, largest first: ABB.',
  check: 'Check',
  openFile: 'Open a file',
  badDisks: (text: string): string => `Disks must be a whole number, not "${text}".`,
  tooLarge: (name: string, megabytes: number): string =>
    `${name} is larger than the limit of ${megabytes} MB.`,
  unreadableFile: (name: string): string => `${name} could not be read.`,

  verdict: 'The verdict',
  verdictLead:
    'You will see whether the list is optimal, solved, unfinished or illegal, and how it was read.',
  verdicts: {
    optimal: 'Optimal',
    solved: 'Solved',
    unfinished: 'Unfinished',
    illegal: 'Illegal',
    unreadable: 'Unreadable',
  },
  example: 'An example that works',
  reading: 'How the text was read',
  movesRead: (moves: number, first: number, last: number): string =>
    `${formatCount(moves)}, on ${first === last ? 'line' : `lines ${first} to`} ${last}`,
  diskSources: { option: 'as you set', stated: 'as the text states', moves: 'going by the moves' },
  pegs: 'Pegs',
  pegNames: ([a, b, c]: readonly string[]): string => `A is “${a}”, B is “${b}”, C is “${c}”`,
  goals: (goals: readonly string[]): string => goals.join(' or '),
  passedOver: 'Lines passed over',
  number: formatCount,
  more: (lines: number): string => `and ${formatCount(lines)} more`,
  replay: 'Replay',
  noReplay: (disks: number, moves: number): string =>
    `The replay is for up to ${disks} disks and ${formatCount(moves)} moves.`,
};

export type CheckTexts = typeof ENGLISH;
export const CHECK_TEXTS = defineTexts('check', ENGLISH);
