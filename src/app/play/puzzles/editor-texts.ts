import { formatCount } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';

export const EDITOR_TEXTS = defineTexts('editor', {
  title: 'Puzzle editor',
  lead: 'Move the disks freely, or type a peg for each, largest first.',
  start: 'Start',
  goal: 'Goal',
  minimum: (moves: bigint): string => `Fewest moves: ${formatCount(moves)}.`,
  warning: 'Playing it ends your game in progress.',
  cancel: 'Cancel',
  play: 'Play this puzzle',
});
