import { classicPuzzle, puzzleId } from 'ngx-hanoi/core';
import { parsePuzzle } from 'ngx-hanoi';
import { chooseStart, type GameOutline, type StartSources } from './choose-start';

const odd = parsePuzzle({ start: 'AB', goal: 'BA' });
const blank: GameOutline = { puzzle: classicPuzzle(4), phase: 'ready', moveCount: 0 };
const begun: GameOutline = { puzzle: classicPuzzle(2), phase: 'paused', moveCount: 1 };
const setUp: GameOutline = { ...blank, puzzle: odd };

const cases: [string, Partial<StartSources>, string][] = [
  ['the default', {}, 'board AAAA>CCCC'],
  ['the saved tower over the default', { savedTower: { disks: 2 } }, 'new AA>CC'],
  [
    'an input over the saved tower',
    { savedTower: { disks: 2, winRule: 'B-or-C' }, input: { disks: 3 } },
    'new AAA>BBB|CCC',
  ],
  ['a saved game over any tower', { saved: begun, input: { disks: 3 } }, 'save AA>CC'],
  ['a saved puzzle that has not begun', { saved: setUp }, 'save AB>BA'],
  ['a tower input over such a puzzle', { saved: setUp, input: { disks: 3 } }, 'new AAA>CCC'],
  ['a puzzle input over a saved game', { saved: begun, input: { puzzle: odd } }, 'new AB>BA'],
  [
    'the saved game of that puzzle',
    { saved: begun, input: { puzzle: begun.puzzle } },
    'save AA>CC',
  ],
  [
    'the game of that puzzle that another tab put aside',
    { saved: setUp, replaced: begun, input: { puzzle: begun.puzzle } },
    'replaced AA>CC',
  ],
  [
    'that puzzle afresh after its own Reset',
    { replaced: begun, input: { puzzle: begun.puzzle } },
    'new AA>CC',
  ],
  ['a game that has begun over the save', { board: begun, saved: setUp }, 'board AA>CC'],
  ['a link over an input', { link: odd, input: { puzzle: begun.puzzle } }, 'new AB>BA'],
  ['a link over a game in progress, if agreed', { link: odd, board: begun }, 'new AB>BA?'],
  ['a link over a won game', { link: odd, board: { ...begun, phase: 'won' } }, 'new AB>BA'],
  [
    "the game in progress of the link's puzzle",
    { link: begun.puzzle, board: begun },
    'board AA>CC',
  ],
];

describe('a session starts with', () => {
  for (const [name, sources, expected] of cases) {
    it(name, () => {
      const tower = { disks: 4, winRule: 'C' } as const;
      const { source, puzzle, asks } = chooseStart({ board: blank, tower, ...sources });
      expect(`${source} ${puzzleId(puzzle)}${asks ? '?' : ''}`).toBe(expected);
    });
  }
});
