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
      'unread-move',
      [...numbered.slice(0, 6), '7. Finally, the small one joins them.'],
    ],
    [
      'a first move in other words',
      'unread-move',
      ['1. Start by putting the smallest disk on C.', ...numbered.slice(1)],
    ],
    ['a further move in other words', 'passed-over-pegs', [...plain, 'Finally, put disk 3 on B.']],
    [
      'a move quoted afterwards',
      'passed-over-pegs',
      [...numbered, '', 'The key move is:', numbered[3]],
    ],
    [
      'a correction afterwards',
      'passed-over-pegs',
      [...numbered, '', 'Correction: step 4 should be A to B.'],
    ],
    [
      'a remark on a smaller tower',
      'optimal',
      ['With 2 disks it takes 3 moves. For yours:', ...plain],
    ],
    ['a move denied', 'passed-over-pegs', plain.toSpliced(3, 0, 'Do not move disk 1 from B to C')],
    ['a count in German words', 'unfinished', ['Mit vier Scheiben:', ...plain]],
    ['a count in Chinese', 'unfinished', ['4个盘子：', ...plain]],
    ['a count in an option', 'optimal', ['python hanoi.py -n4', ...plain]],
    ['numbers that count no disks', 'optimal', ['kim@lab-12:~$ ./run', ...plain, 'Took 4 seconds']],
    ['an offer of more', 'optimal', [...plain, '', 'Shall I do 4 or 5 disks?']],
    ['a crash in German', 'optimal', [...plain, 'Speicherzugriffsfehler']],
    ['a time limit', 'optimal', [...plain, 'Time limit exceeded']],
    ['a clean run', 'optimal', [...plain, 'No errors.']],
    ['articles', 'optimal', [...plain, '', 'A larger disk never lies on a smaller one.']],
    ['a farewell that names the goal', 'optimal', [...plain, '', 'Der Turm steht jetzt auf C.']],
    ['a summary', 'optimal', [...plain, '', 'The disks went from A to C using B.']],
    ['a label before the first move', 'optimal', [`Enter n: ${numbered[0]}`, ...numbered.slice(1)]],
    ['a label before every move', 'optimal', numbered.map((line) => `INFO: ${line}`)],
    ['an offer before the first move', 'optimal', ['Final answer: A -> B', 'A -> C', 'B -> C']],
    [
      'a run for each disk count',
      'optimal',
      [1, 2, 3].flatMap((disks) => [`n = ${disks}`, ...towerMoves(disks)]),
    ],
    [
      'an outline',
      'optimal',
      [
        '1. Move 2 disks from A to B:',
        ...plain.slice(0, 3),
        `2. ${plain[3]}`,
        '3. Move 2 disks from B to C:',
        ...plain.slice(4),
      ],
    ],
    ['a move struck out', 'passed-over-pegs', numbered.toSpliced(4, 0, `~~5. ${plain[5]}~~`)],
    [
      'a title above a header',
      'optimal',
      ['Moves,,,', 'n,disk,from,to', '1,1,A,B', '2,2,A,C', '3,1,B,C'],
    ],
    ['a table without targets', 'only-sources', ['step,disk,from', '1,1,A', '2,2,A', '3,1,B']],
    ['a count in words afterwards', 'optimal', [...plain, '', 'All four disks are now on C.']],
    [
      'a goal in Spanish that is missed',
      'unfinished',
      ['Lleva los 3 discos de A a B.', '', ...plain],
    ],
    ['a goal in unknown words', 'optimal', ['Maali on B.', '', ...plain]],
    ['a list left to the reader', 'optimal', [...plain, 'Continue in the same way.']],
    ['forgotten line breaks', 'optimal', ['Move A to BMove A to CMove B to C']],
    [
      'a line for each peg',
      'optimal',
      towerMoves(2).map(([from, to]) => `From: ${from}\nTo: ${to}\n`),
    ],
    ['a row for the total', 'optimal', ['n,from,to', '1,A,B', '2,A,C', '3,B,C', 'Total: 3,,']],
    ['two moves a row', 'side-by-side', ['from,to,from,to', 'A,B,B,C', 'A,C,,']],
    ['a count in words', 'unfinished', ['Here is the solution for four disks:', ...plain]],
    ['a rule with a number in words', 'optimal', ['Never lift two disks at once.', '', ...plain]],
    ...[
      'Peg B serves as the auxiliary, since the rest goes to C.',
      'B is a spare, and everything goes to C.',
      'Using B, take everything to C.',
    ].map((line): [string, string, string[]] => [
      `the spare peg in "${line}"`,
      'optimal',
      [line, '', ...plain],
    ]),
    ...[' (n=1)', '(n=1)', ' n=1', ' (n == 1)', '\\n'].map((end): [string, string, string[]] => [
      `moves that end in "${end}"`,
      'optimal',
      plain.map((line) => line + end),
    ]),
    ['a "to" in Czech', 'optimal', towerMoves(3).map(([from, to]) => `z ${from} k ${to}`)],
    ['a goal before a count', 'unfinished', ['Move 3 disks from A to B (n = 3)', '', ...plain]],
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
      expect<string>(result.doubts?.map(({ note }) => note.code).join() ?? result.note.code)
        .withContext(result.message)
        .toBe(verdict);
    });
  }

  it('replace steps that are written again after a remark, with a doubt', () => {
    const lines = numbered.toSpliced(4, 0, `5. ${plain[5]}`, 'Wait, that one is covered.');
    const { verdict, doubts } = checkMoves(lines.join('\n'));
    expect([verdict, doubts?.[0].line]).toEqual(['optimal', 5]);
  });

  for (const formula of ['T(n) = 2T(n - 1) + 1', 'M_n = 2M_{n-1} + 1', 'T(3) = T(2) + 1 + T(2)']) {
    it(`name no peg in ${formula}`, () => {
      const line = `It follows from ${formula}.`;
      const { verdict, legalMoves } = checkMoves([line, 'Again:', line, ...plain].join('\n'));
      expect([verdict, legalMoves]).toEqual(['optimal', 'ACABCBACBABCAC']);
    });
  }

  it('may number the disks as ordinals', () => {
    const lines = towerMoves(3).map(
      ([from, to], at) => `${DISKS.with(5, 3)[at]}. korong: ${from} -> ${to}`,
    );
    expect(checkMoves(lines.join('\n')).illegalMove).toBe(6);
  });

  it('may wrap each peg of a position', () => {
    const lines = ['2,1||', '2|1|', '|1|2', '||2,1'].map((line) =>
      line
        .split('|')
        .map((disks) => `deque([${disks}])`)
        .join(' '),
    );
    expect(checkMoves(lines.join('\n')).legalMoves).toBe('ABACBC');
  });
});
