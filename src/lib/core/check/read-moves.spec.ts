import { applyMove, checkMoves, PEGS, topDisk, tower, type DiskMove } from 'ngx-hanoi/core';
import { fc } from '../../../test-support/arbitraries';
import { shape, SHAPES, solution, write } from '../../../test-support/move-shapes';
import { TEXTS } from '../../../test-support/move-texts';

const pairsOf = (moves: readonly DiskMove[]) => moves.map(({ from, to }) => from + to).join('');

const anyShape = fc
  .record({
    step: fc.constantFrom('', '{N}. ', 'Step {N}: ', '- '),
    disk: fc.constantFrom('', 'Move disk {D} ', 'ring {d}: ', 'Bewege Scheibe {D} '),
    route: fc.constantFrom(
      'from {F} to {T}',
      '{F} -> {T}',
      '{F}→{T}',
      'to peg {T} from peg {F}',
      'von {F} nach {T}',
    ),
    pegs: fc.constantFrom(
      'A B C',
      'a b c',
      '1 2 3',
      '0 1 2',
      'X Y Z',
      'left middle right',
      'src aux dest',
    ),
    join: fc.constantFrom('\n', '\r\n', '\n\n', '; '),
    head: fc.constantFrom('', 'Tower of Hanoi\n', 'Here you are:\n\n'),
    foot: fc.constantFrom('', '\n', '\nDone.'),
  })
  .map(({ step, disk, route, ...more }) => shape(step + disk + route, more));

/** Every illegal move between two pegs after the first `count` moves. */
function illegalMoves(disks: number, count: number): DiskMove[] {
  let position = tower(disks, 'A');
  for (const move of solution(disks).slice(0, count)) {
    const outcome = applyMove(position, move);
    if (outcome.ok) position = outcome.position;
  }
  return PEGS.flatMap((from) =>
    PEGS.map((to) => ({ from, to, disk: topDisk(position, from) ?? 1 })),
  ).filter((move) => move.from !== move.to && !applyMove(position, move).ok);
}

describe('reading a list of moves', () => {
  for (const [name, each] of Object.entries(SHAPES)) {
    it(`reads the shape: ${name}`, () => {
      for (const disks of [2, 3, 4]) {
        const { verdict, moveCount, message } = checkMoves(write(each, solution(disks)));
        expect([verdict, moveCount])
          .withContext(message)
          .toEqual(['optimal', 2 ** disks - 1]);
      }
    });
  }

  for (const [name, [text, { code, doubt, ...expected }, options]] of Object.entries(TEXTS)) {
    it(`judges: ${name}`, () => {
      const result = checkMoves(text, options);
      expect<object>(result).toEqual(jasmine.objectContaining<object>(expected));
      if (code) expect(result.note.code).toBe(code);
      if (doubt) expect(result.doubts?.map(({ note }) => note.code)).toEqual([doubt]);
    });
  }

  it('reads back a solution in any generated shape', () => {
    fc.assert(
      fc.property(anyShape, fc.integer({ min: 1, max: 6 }), (each, disks) => {
        const options = disks === 1 ? { disks } : {};
        const { verdict, legalMoves } = checkMoves(write(each, solution(disks)), options);
        return verdict === 'optimal' && legalMoves === pairsOf(solution(disks));
      }),
    );
    expect().nothing();
  });

  it('takes the blank lines of a double-spaced list for no boundary', () => {
    expect(checkMoves('A -> B\n\nA -> B\n\nA -> C\n\nB -> C').illegalMove).toBe(2);
  });

  it('finds one illegal move at its place', () => {
    fc.assert(
      fc.property(
        anyShape,
        fc.integer({ min: 2, max: 6 }),
        fc.nat(),
        fc.nat(),
        (each, disks, place, pick) => {
          const moves = solution(disks);
          const before = place % (moves.length + 1);
          const faults = illegalMoves(disks, before);
          moves.splice(before, 0, faults[pick % faults.length]);
          const { illegalMove, moveCount } = checkMoves(write(each, moves), { disks });
          return illegalMove === before + 1 && moveCount === moves.length;
        },
      ),
    );
    expect().nothing();
  });
});
