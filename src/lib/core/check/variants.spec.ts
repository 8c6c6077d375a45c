import {
  applyMove,
  checkMoves,
  engineOf,
  layoutOf,
  PEG_COUNTS,
  pegIndex,
  RULES,
  towerPuzzle,
  type CheckOptions,
  type DiskMove,
  type Position,
  type Rules,
} from 'ngx-hanoi/core';
import { fc } from '../../../test-support/arbitraries';
import { shape, type Shape } from '../../../test-support/move-shapes';

const [LETTERS, ONE, ZERO] = ['A B C D E', '1 2 3 4 5', '0 1 2 3 4'];
const SHAPES: Shape[] = [
  shape('Move disk {D} from {F} to {T}', { pegs: LETTERS }),
  shape('mover disco {D} de {F} a {T}', { pegs: 'a b c d e' }),
  shape('move({F}, {T})', { pegs: 'a b c d e' }),
  shape('{F}{T}', { pegs: LETTERS, join: ' ' }),
  shape('{F}{T}', { pegs: ONE, join: ' ' }),
  shape('{N}. {F} -> {T}', { pegs: ONE }),
  shape('{D} {F} {T}', { pegs: ONE }),
  shape('[{D}, {F}, {T}]', { pegs: ZERO, head: '[', join: ', ', foot: ']' }),
  shape('| {N} | {F} | {T} |', { pegs: LETTERS, head: '| step | from | to |\n|-|-|-|\n' }),
];

function write({ move, pegs = '', join = '\n', head = '', foot = '' }: Shape, moves: DiskMove[]) {
  const names = pegs.split(' ');
  const written = moves.map(({ from, to, disk }, index) =>
    move(names[pegIndex(from)], names[pegIndex(to)], disk, index + 1),
  );
  return head + written.join(join) + foot;
}

function solution(disks: number, rules: Rules) {
  const puzzle = towerPuzzle(disks, rules);
  return [...engineOf(puzzle).solve(puzzle.start)];
}

describe('checkMoves under other rules', () => {
  for (const pegs of PEG_COUNTS) {
    for (const rule of RULES) {
      it(`finds a shortest list optimal on ${pegs} pegs, with ${rule} moves`, () => {
        for (const each of SHAPES) {
          const text = write(each, solution(4, { pegs, rule }));
          const { verdict, doubts, reading } = checkMoves(text, { pegs, rule });
          expect([verdict, doubts, reading?.disks])
            .withContext(text)
            .toEqual(['optimal', undefined, 4]);
        }
      });
    }
  }

  it('finds the first illegal move where the game’s own rules do', () => {
    const rules = fc.record({
      pegs: fc.constantFrom(...PEG_COUNTS),
      rule: fc.constantFrom(...RULES),
    });
    fc.assert(
      fc.property(rules, fc.nat(), fc.nat(), (chosen, place, peg) => {
        const layout = layoutOf(chosen);
        const moves = solution(3, chosen);
        const at = place % moves.length;
        moves[at] = { ...moves[at], to: layout.pegs[peg % chosen.pegs] };
        let position = 'AAA' as Position;
        const fault = moves.findIndex((move) => {
          const outcome = applyMove(position, move, layout);
          if (outcome.ok) position = outcome.position;
          return !outcome.ok;
        });
        const text = write(shape('{F} -> {T}', { pegs: LETTERS }), moves);
        const { illegalMove = 0, end } = checkMoves(text, { ...chosen, disks: 3 });
        expect([illegalMove, end]).toEqual([fault + 1, position]);
      }),
    );
  });

  it('names the rules in a verdict, and the rule that a move breaks', () => {
    expect(checkMoves('AB AC AD CD BD', { pegs: 4, disks: 3 }).message).toBe(
      'Optimal: 3 disks from A to D on 4 pegs in 5 moves.',
    );
    expect(checkMoves('1 -> 2\n2 -> 1', { rule: 'cyclic', disks: 1 }).message).toBe(
      'Illegal at move 2, on line 2: the cyclic rule lets a disk on 2 go only to 3. Checked with 1 disk from 1 to 3 under the cyclic rule.',
    );
  });

  it('points to the option when a list names more pegs', () => {
    for (const pegs of [4, 5] as const) {
      for (const each of SHAPES) {
        const text = write(each, solution(4, { pegs, rule: 'any' }));
        const { note, message } = checkMoves(text);
        expect(note)
          .withContext(text)
          .toEqual(jasmine.objectContaining({ code: 'more-pegs', pegs }));
        expect(message).toContain(`set the pegs to ${pegs}`);
      }
    }
  });

  it('reads printed positions and own names on four pegs', () => {
    const texts = [
      '[3,2,1] [] [] []\n[3,2] [1] [] []\n[3] [1] [2] []\n[] [1] [2] [3]\n[] [1] [] [3,2]\n[] [] [] [3,2,1]',
      'red -> pink\nred -> grey\nred -> blue\ngrey -> blue\npink -> blue',
    ];
    for (const text of texts) {
      expect(checkMoves(text, { pegs: 4 }).verdict).toBe('optimal');
      expect(checkMoves(text).note.code).toBe('more-pegs');
    }
  });

  it('holds a tower to the last peg', () => {
    const { verdict, doubts } = checkMoves('AB BC AB CB', { rule: 'adjacent' });
    expect([verdict, doubts]).toEqual(['unfinished', undefined]);
  });

  it('refuses what it cannot judge, with the cause', () => {
    const cases: [string, CheckOptions, string][] = [
      ['AB', { pegs: 6 as 5 }, '3, 4 or 5 pegs'],
      ['AB', { rule: 'spiral' as 'any' }, 'any, cyclic or adjacent'],
      ['AB', { pegs: 5, disks: 9 }, 'up to 8 disks on 5 pegs'],
      ['Move disk 11 from A to B', { rule: 'cyclic' }, 'up to 10 disks under the cyclic rule'],
      ['AB', { goal: 'DD' as Position }, 'With 3 pegs'],
      ['red -> green\nred -> blue\ngreen -> blue', { rule: 'cyclic' }, 'in which order'],
      [
        'source -> aux1\nsource -> aux2\nsource -> target\naux2 -> target',
        { pegs: 4 },
        'cannot be read',
      ],
    ];
    for (const [text, options, cause] of cases) {
      const { verdict, message } = checkMoves(text, options);
      expect([verdict, message]).toEqual(['unreadable', jasmine.stringContaining(cause)]);
    }
  });
});
