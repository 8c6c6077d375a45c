import { counted } from 'ngx-hanoi/core';
import { defineTexts } from '../../shared/texts';
import { LINK_FAULTS } from '../../shared/links/link-faults';

export const PUZZLE_TEXTS = defineTexts('puzzles', {
  title: 'Puzzles',
  all: 'All puzzles',
  resume: {
    title: 'Continue',
    line: (disks: number, moves: number): string =>
      `${counted(disks, 'disk')}, ${counted(moves, 'move')} made.`,
  },
  scramble: { title: 'Scramble', line: 'Tidy a random position into a tower on C.' },
  editor: {
    title: 'Make your own',
    line: 'Any start, goal and rules, to play or to send.',
    warning: 'Playing it puts your game aside.',
    play: 'Play this puzzle',
  },
  rung: (disks: number, stars: number): string =>
    `${counted(disks, 'disk')}, ${counted(stars, 'star')}`,
  linkFaults: LINK_FAULTS,
  brokenLink: (fault: string) => ({
    title: 'This link does not work',
    text: `${fault} Your own game is unchanged.`,
    dismiss: 'OK',
  }),
  replaceGame: {
    title: 'Replace your game?',
    text: 'You have a game in progress. Opening this puzzle puts it aside, and the Game menu can bring it back.',
    dismiss: 'Keep my game',
    confirm: 'Open the puzzle',
  },
});
