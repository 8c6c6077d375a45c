import { counted, formatCount } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';
import type { LIMITS, Trial } from './run/recording';

export const WRITE_TEXTS = defineTexts('write', {
  stub: [
    'move(disk, src, dst) moves a disk.',
    'So does move(src, dst).',
    'Take n disks from src to dst.',
  ],
  editor: 'Your program.',
  keys: 'Tab indents. Esc, then Tab, leaves. Ctrl+Enter runs.',
  startOver: 'Start over',
  bringBack: 'Bring it back',
  run: 'Run',
  stop: 'Stop',
  output: 'Output',
  idle: 'Write solve, then press Run.',
  limits: ({ seconds, lines, calls, output }: typeof LIMITS): string =>
    `A run may take ${seconds} seconds, ${formatCount(lines)} lines and ${formatCount(calls)} calls, and print ${formatCount(output)} characters.`,
  tooLong: (limit: number): string =>
    `That was not put in: a program has up to ${formatCount(limit)} characters.`,
  downloading: ['Downloading Python…', 'This happens once. After that it works offline.'],
  starting: 'Starting Python…',
  running: ['Running…'],
  stopped: ['Stopped.'],
  failed: [
    'The language could not be loaded.',
    'Check your connection, and press Run to try again.',
  ],
  steps: {
    call: (call: string): string => `${call} begins.`,
    return: (call: string): string => `${call} returns.`,
    fault: (call: string): string => `${call} stops here.`,
  },
  tests: {
    title: 'Tests',
    columns: 'moves / fewest',
    trial: ({ disks, from, to }: Trial): string => `${counted(disks, 'disk')}, ${from}→${to}`,
    passed: 'passed',
    failed: 'failed',
  },
  outcomes: {
    solved: (moves: number): string => `Solved in ${counted(moves, 'move')}.`,
    against: (moves: number, fewest: number): string =>
      moves === fewest
        ? 'That is the fewest possible.'
        : `It can be done in ${formatCount(fewest)}.`,
    inCall: (call: string): string => `It happened in ${call}.`,
    atLine: (line: number, message: string): string => `Line ${line}: ${message}`,
    badMove: (args: string): string =>
      `move(${args}) is no move. It takes a disk’s number and two of the pegs A, B and C, or the pegs alone.`,
    failedCall: (call: string): string => `${call} did not do its job.`,
    failedBefore: (call: string): string => `Before that, ${call} did not do its job.`,
    job: ({ disks, from, to }: Trial): string =>
      `It was to take ${counted(disks, 'disk')} from ${from} to ${to}.`,
    movedNothing: 'It moved nothing: it must call move, or print its moves.',
    leftOn: (peg: string): string => `It ended on ${peg}. Is the order n, src, dst, via?`,
    leftApart: 'It left the disks in other places.',
    unread:
      'It never called move, and no moves could be read in its output. Print each as in A -> C.',
    illegal: (move: number, line: number): string => `Move ${move}, on line ${line}, is illegal.`,
    noSuchDisk: (disk: number): string => `There is no disk ${disk}.`,
    notOnTop: (disk: number, peg: string, top: number): string =>
      `Disk ${disk} is not on top of ${peg}: disk ${top} is.`,
    endless: 'The recursion never ends: a base case is missing, or is never reached.',
    firstCalls: (calls: string): string => `The first calls: ${calls}, …`,
    limits: {
      lines: (limit: number): string =>
        `Stopped after ${formatCount(limit)} lines had run. Does a loop never end?`,
      calls: (limit: number): string =>
        `Stopped after ${formatCount(limit)} calls, those of move included. Does a loop never end?`,
      depth: (limit: number): string => `Stopped at a depth of ${limit} calls.`,
      output: (limit: number): string =>
        `Stopped after it had printed ${formatCount(limit)} characters.`,
      seconds: (limit: number): string => `Stopped after ${limit} seconds.`,
    },
    reached: (line: number): string => `It was at line ${line}.`,
    needsSolve: 'The program must define solve(n, src, dst, via).',
  },
});
