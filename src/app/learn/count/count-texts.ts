import { counted } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';

export const COUNT_TEXTS = defineTexts('count', {
  columns: { disks: 'Disks', moves: 'Fewest moves', more: 'One more', time: 'Time' },
  parts: ['Small tower', 'Largest disk', 'Small tower'],
  known: (disks: number, moves: number): string =>
    `${counted(disks, 'disk')} ${disks === 1 ? 'takes' : 'take'} ${counted(moves, 'move')}.`,
  question: (disks: number): string => `How many moves for ${disks} disks?`,
  guess: 'Your prediction',
  /** How a screen reader says an exponent. It comes after the base, as in "2 to the power of n". */
  power: (exponent: string): string => ` to the power of ${exponent}`,
  check: 'Check',
  notANumber: 'Type a whole number.',
  wrong: (guess: string): string => `Not ${guess}: add up the three parts.`,
  right: (moves: number): string => `Right, ${moves}!`,
  split: (disks: number): string => `It is the tower of ${disks} twice, and one move between.`,
  back: 'Back',
  next: 'Next',
  toRecursion: 'See it as code',
  ideas: {
    recurrence: ['Call the moves for n disks M(n).', 'Each row is twice the last, plus one.'],
    formula: ['Add one to each row, and it simply doubles.', 'So n disks take 2ⁿ − 1 moves.'],
    induction: [
      'If 2ⁿ − 1 is right for n disks, it is right for one more.',
      'It is right for 1 disk, so it is right for all.',
    ],
    shortest: [
      'The largest disk moves only with all the others on the spare peg.',
      'They must get there and back on top, so no way is shorter.',
    ],
    legend: [
      'In the legend, monks move 64 disks.',
      'At a move a second, that takes 42 times the age of the universe.',
    ],
  },
});
