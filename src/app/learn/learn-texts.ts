import { counted, formatCount, type DiskMove, type Position } from 'ngx-hanoi/core';
import { defineTexts } from '../shared/texts';
import { formatDuration } from './compare/format-duration';

export const LEARN_TEXTS = defineTexts('learn', {
  title: 'Why it works',
  begin: 'Step or play to begin.',
  moved: ({ disk, from, to }: DiskMove): string => `Disk ${disk} moves from ${from} to ${to}.`,
  neverVisited: (position: Position): string => `The solution never visits ${position}.`,
  recursion: {
    title: 'Recursion',
    lead: 'Park the smaller tower, move the largest disk, then put the smaller tower on top.',
    codeLabel: 'Code',
    /** A translation keeps these six lines in their order. */
    code: [
      'solve(n, from, to):',
      '  if n = 1: move disk 1; return',
      '  via = the third peg',
      '  solve(n − 1, from, via)',
      '  move disk n',
      '  solve(n − 1, via, to)',
    ],
    stack: 'Call stack',
    atLine: (line: number): string => `at line ${line}`,
  },
  tree: {
    title: 'Call tree',
    lead: 'Each call is above the two it makes, and makes one move itself.',
    part: (call: string): string => `This is the part under ${call}.`,
    call: (call: string, step: number): string => `${call}, move ${step}`,
  },
  counter: {
    title: 'Binary counter',
    lead: 'Count the moves in binary. The bit that turns to 1 names the disk that moves.',
    start: (binary: string): string => `The count starts at ${binary}, with one bit for each disk.`,
    step: (step: number, binary: string, disk: number): string =>
      `Move ${formatCount(step)} is ${binary}. Bit ${disk} turned to 1, so disk ${disk} moves.`,
  },
  map: {
    title: 'Map',
    lead: 'Each point is a position, and each line a move. The solution runs straight down one side.',
  },
  compare: {
    title: 'Compare algorithms',
    algorithms: [
      {
        name: 'Recursive',
        lead: 'It trusts itself with the smaller tower. Each call moves one disk and hands the rest to two more calls, so one more disk doubles the work. The calls that wait their turn stand on a stack.',
      },
      {
        name: 'Iterative',
        lead: 'It takes turns, in one loop. First the smallest disk circles one peg on: A, B, C for an even number of disks, and A, C, B for an odd one. Then comes the only legal move of any other disk.',
      },
    ],
    sample: 'For 3 disks:',
    diskCount: (disks: number): string => counted(disks, 'disk'),
    slider: 'Disks to compare',
    run: 'Run both',
    number: formatCount,
    duration: formatDuration,
    moves: 'Moves',
    calls: 'Calls',
    deepestStack: 'Deepest stack',
    time: 'Time here',
    measured: (time: string): string => `${time} (measured)`,
    estimated: (time: string): string => `${time} (estimate)`,
    notMeasured: 'not measured yet',
    byHand: (time: string): string => `At one move a second, this tower takes ${time}.`,
    agree: (moves: number): string =>
      `Both gave the same moves: the checksums over all ${formatCount(moves)} agree.`,
    differ: 'The two gave different moves.',
    scaled: (disks: number): string => `The times are scaled up from ${disks} disks.`,
  },
});
