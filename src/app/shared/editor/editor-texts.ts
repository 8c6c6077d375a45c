import { formatCount } from 'ngx-hanoi/core';
import { defineTexts } from '../texts';

export const EDITOR_TEXTS = defineTexts('editor', {
  title: 'Puzzle editor',
  lead: 'Move the disks freely, or type a peg for each, largest first.',
  start: 'Start',
  goal: 'Goal',
  minimum: (moves: bigint): string => `Fewest moves: ${formatCount(moves)}.`,
  scramble: 'Scramble',
  cancel: 'Cancel',
});
