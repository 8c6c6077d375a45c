import { checkMoves } from 'ngx-hanoi/core';
import { towerMoves } from '../../../test-support/graph';

const DISKS = [1, 2, 1, 3, 1, 2, 1];
const sentences = (from = 'A', to = 'C', via = 'B') =>
  towerMoves(3, from, to, via).map(
    ([source, target], index) => `Move disk ${DISKS[index]} from ${source} to ${target}`,
  );
const plain = sentences();
const numbered = plain.map((line, index) => `${index + 1}. ${line}`);

describe('the words around a list', () => {
  const cases: [string, string, string[]][] = [
    [
      'a last move in other words',
      'unreadable',
      [...numbered.slice(0, 6), '7. Finally, the small one joins them.'],
    ],
    [
      'a first move in other words',
      'unreadable',
      ['1. Start by putting the smallest disk on C.', ...numbered.slice(1)],
    ],
    ['a further move in other words', 'doubted', [...plain, 'Finally, put disk 3 on B.']],
    ['a move quoted afterwards', 'doubted', [...numbered, '', 'The key move is:', numbered[3]]],
    [
      'a correction afterwards',
      'doubted',
      [...numbered, '', 'Correction: step 4 should be A to B.'],
    ],
    [
      'a remark on a smaller tower',
      'doubted',
      ['With 2 disks it takes 3 moves. For yours:', ...plain],
    ],
    ['a move denied', 'doubted', plain.toSpliced(3, 0, 'Do not move disk 1 from B to C')],
    ['a count in words', 'unfinished', ['Here is the solution for four disks:', ...plain]],
    ['a rule with a number in words', 'optimal', ['Never lift two disks at once.', '', ...plain]],
    ['a stated start', 'optimal', ['Move 3 disks from B to C.', '', ...sentences('B', 'C', 'A')]],
    [
      'a stated goal that is missed',
      'unfinished',
      ['Move 3 disks from A to C.', '', ...sentences('A', 'B', 'C')],
    ],
    [
      'headings of phases',
      'optimal',
      [
        '**Phase 1: Move 2 disks from A to B**',
        ...numbered.slice(0, 3),
        '**Phase 2: Move the largest disk**',
        numbered[3],
        '**Phase 3: Move 2 disks from B to C**',
        ...numbered.slice(4),
      ],
    ],
    [
      "a table's row for the start",
      'optimal',
      [
        '| Move | Action | A | B | C |',
        '| 0 | Start | 2,1 | - | - |',
        '| 1 | A → B | 2 | 1 | - |',
        '| 2 | A → C | - | 1 | 2 |',
        '| 3 | B → C | - | - | 2,1 |',
      ],
    ],
  ];
  for (const [name, verdict, lines] of cases) {
    it(`give ${verdict} for ${name}`, () => {
      const result = checkMoves(lines.join('\n'));
      expect<string>(result.doubts ? 'doubted' : result.verdict)
        .withContext(result.message)
        .toBe(verdict);
    });
  }
});
