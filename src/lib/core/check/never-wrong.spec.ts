import { applyMove, checkMoves, topDisk, tower, type DiskMove } from 'ngx-hanoi/core';
import { fc } from '../../../test-support/arbitraries';
import { SHAPES, solution, write } from '../../../test-support/move-shapes';
import { TEXTS } from '../../../test-support/move-texts';

const ABOVE = [
  'Here is my solution:',
  'Tower of Hanoi\n==============',
  'The rules: move one disk at a time, and never put a larger disk on a smaller one[1].',
  'A recursive plan works best. I will list every move.',
  '$ ./a.out',
  'Voici la réponse que tu as demandée :',
  '下面是汉诺塔的解法：',
  'Each move has the form [disk id, from peg, to peg].',
  'The largest disk must go from the first peg to the last one.',
  '```',
];
const BELOW = [
  'Done.',
  'That is all. Let me know if you want a longer one!',
  'No larger disk ever lies on a smaller one[2][3].\n[2] https://example.org/a/b/c-12',
  'Elapsed: 0.004 s',
  'Process finished with exit code 0',
  'This takes 2^n - 1 moves in general.',
  'Fertig, alle Scheiben sind am Ziel.',
  '```',
];
const prose = (lines: string[]) =>
  fc.subarray(lines, { maxLength: 3 }).map((some) => some.join('\n\n'));

const SPOILERS: ((moves: DiskMove[], at: number) => DiskMove[])[] = [
  (moves) => moves,
  (moves, at) => moves.toSpliced(at, 1),
  (moves, at) => moves.toSpliced(at, 0, moves[at]),
  (moves, at) => moves.slice(0, Math.max(at, 3)),
  (moves, at) => moves.with(at, { ...moves[at], from: moves[at].to, to: moves[at].from }),
  (moves, at) =>
    moves.toSpliced(at, 0, moves[at], { ...moves[at], from: moves[at].to, to: moves[at].from }),
  (moves, at) => moves.toSpliced(at, 2, ...moves.slice(at, at + 2).reverse()),
];

/** The verdicts that are right. A list that names only disks or only pegs says less, and may pass. */
function verdictOf(
  moves: DiskMove[],
  disks: number,
  { hasDisks, hasSources }: Record<string, boolean>,
) {
  let position = tower(disks, 'A');
  for (const { disk, to, from: written } of moves) {
    const from = hasSources ? written : (position[disks - disk] as DiskMove['from']);
    const outcome = applyMove(position, { from, to });
    if (!outcome.ok || (hasDisks && topDisk(position, from) !== disk)) return 'illegal';
    position = outcome.position;
  }
  if (position !== tower(disks, 'C')) return 'unfinished';
  return moves.length === 2 ** disks - 1 ? 'optimal' : 'solved';
}

describe('the checker', () => {
  it('is right, doubts or refuses, for any shape, spoiled or not, inside any prose', () => {
    const texts = fc.record({
      name: fc.constantFrom(...Object.keys(SHAPES)),
      disks: fc.integer({ min: 3, max: 5 }),
      spoil: fc.nat(SPOILERS.length - 1),
      place: fc.nat(30),
      above: prose(ABOVE),
      below: prose(BELOW),
      gap: fc.constantFrom('\n', '\n\n'),
    });
    let sure = 0;
    const numRuns = 2000;
    fc.assert(
      fc.property(texts, ({ name, disks, spoil, place, above, below, gap }) => {
        const { move } = SHAPES[name];
        const moves = SPOILERS[spoil](solution(disks), place % (2 ** disks - 1));
        const text = [above, write(SHAPES[name], moves), below].join(gap);
        const { verdict, moveCount, doubts, reading } = checkMoves(text, { disks });
        if (verdict === 'unreadable' || doubts) return;
        sure++;
        const expected = verdictOf(moves, disks, {
          hasDisks: move('A', 'B', 1, 1) !== move('A', 'B', 2, 1),
          hasSources: move('A', 'B', 1, 1) !== move('C', 'B', 1, 1),
        });
        const found = `${verdict} in ${moveCount} of ${reading?.disks}`;
        if (found !== `${expected} in ${moves.length} of ${disks}`)
          throw new Error(`${found}, not ${expected}:\n${text}`);
      }),
      { numRuns },
    );
    expect(sure).toBeGreaterThan(0.85 * numRuns);
  });

  it('gives a result that holds together for any mangled text', () => {
    const samples = [
      ...Object.values(TEXTS).map(([text]) => text),
      ...Object.values(SHAPES).map((each) => write(each)),
    ];
    const scraps = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 4 }),
      fc.constantFrom(
        ...'[ ] { } , : | " \n 0 3 99 -> A D DE 4 ... __proto__ constructor'.split(' '),
      ),
    );
    const edits = fc.array(fc.tuple(fc.nat(400), fc.nat(12), scraps), { maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
        const text = changes.reduce(
          (all, [at, cut, scrap]) => all.slice(0, at) + scrap + all.slice(at + cut),
          sample,
        );
        const { verdict, message, moveCount, legalMoves, illegalMove } = checkMoves(text);
        if (/undefined|NaN/.test(message)) return false;
        return (
          verdict === 'unreadable' ||
          legalMoves!.length / 2 === (illegalMove ? illegalMove - 1 : moveCount)
        );
      }),
      { numRuns: 3000 },
    );
    expect().nothing();
  });
});
