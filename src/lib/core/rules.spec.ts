import { applyMove, legalMoves, parsePosition } from 'ngx-hanoi/core';
import { anyMove, anyPosition, fc } from '../../test-support/arbitraries';
import { step } from '../../test-support/graph';

describe('the rules', () => {
  it('agree with an independent statement of them', () => {
    fc.assert(
      fc.property(anyPosition(12), anyMove, (position, move) => {
        const outcome = applyMove(position, move);
        expect<string | null>(outcome.ok ? outcome.position : null).toBe(
          step(position, move.from, move.to),
        );
      }),
    );
  });

  it('let every move be taken back', () => {
    fc.assert(
      fc.property(anyPosition(64), (position) => {
        for (const { from, to } of legalMoves(position)) {
          const there = applyMove(position, { from, to });
          const back = there.ok && applyMove(there.position, { from: to, to: from });
          expect(back && back.ok && back.position).toBe(position);
        }
      }),
    );
  });

  it('allow two moves from a tower and three from anywhere else', () => {
    fc.assert(
      fc.property(anyPosition(4), (position) => {
        expect(legalMoves(position).length).toBe(new Set(position).size === 1 ? 2 : 3);
      }),
    );
  });

  it('say why a move is illegal', () => {
    const reason = (from: 'A' | 'C', to: 'A' | 'B') => {
      const outcome = applyMove(parsePosition('ABB'), { from, to });
      return outcome.ok ? null : outcome.reason;
    };
    expect(reason('A', 'B')).toEqual({ code: 'larger-on-smaller', disk: 3, onto: 1 });
    expect(reason('C', 'A')).toEqual({ code: 'empty-peg', peg: 'C' });
    expect(reason('A', 'A')).toEqual({ code: 'same-peg', peg: 'A' });
  });

  it('throw for a peg that does not exist', () => {
    expect(() => applyMove(parsePosition('A'), { from: 'A', to: 'D' })).toThrowError(/"D"/);
  });
});
