import { checkMoves, type DiskMove } from 'ngx-hanoi/core';
import { shape, solution, write } from '../../../../test-support/move-shapes';

type Row = (stacks: number[][], move: DiskMove | undefined, step: number) => string;

/** A row for the start, and one after each move. */
const positions =
  (row: Row, head = '') =>
  (disks: number) => {
    const stacks: number[][] = [Array.from({ length: disks }, (_, index) => disks - index), [], []];
    const rows = [row(stacks, undefined, 0)];
    for (const move of solution(disks)) {
      stacks['ABC'.indexOf(move.to)].push(stacks['ABC'.indexOf(move.from)].pop()!);
      rows.push(row(stacks, move, rows.length));
    }
    return head + rows.join('\n');
  };

/** `n`, `F`, `T` and `V` in braces stand for a call's disks and pegs. */
const traced =
  (call: string, move: string, exit = '') =>
  (disks: number) => {
    const lines = (n: number, F: string, T: string, V: string): string[] => {
      const fill = (pattern: string) =>
        pattern.replace(/\{(\w)\}/g, (_, key: 'F') => ({ n: `${n}`, F, T, V })[key]);
      return n === 0
        ? []
        : [fill(call), ...lines(n - 1, F, V, T), fill(move), ...lines(n - 1, V, T, F), fill(exit)];
    };
    return lines(disks, 'A', 'C', 'B').filter(Boolean).join('\n');
  };

const table = (head: string, row: string) => (disks: number) =>
  write(shape(row, { head: `${head}\n`, pegs: '0 1 2' }), solution(disks));

const withBaseCase = (base: string, other: string) => (disks: number) =>
  solution(disks)
    .map((move) => write(shape(move.disk === 1 ? base : other), [move]))
    .join('\n');

const brackets = (disks: number[]) => `[${disks.join(', ')}]`;

const OUTPUTS = {
  'positions in brackets': positions((stacks) => stacks.map(brackets).join(' ')),
  'positions as JSON': positions((stacks) => JSON.stringify(stacks)),
  'positions with labels out of order': positions((stacks) =>
    [0, 2, 1].map((peg) => `${'ABC'[peg]}: ${brackets(stacks[peg])}`).join(' '),
  ),
  'positions on three lines': positions(
    (stacks, _, step) =>
      `Step ${step}\n${stacks.map((disks, peg) => `Tower ${peg + 1}: ${disks.join(' ')}`).join('\n')}`,
  ),
  'positions in a table': positions(
    (stacks, _, step) => `| ${step} | ${stacks.map((disks) => disks.join() || '-').join(' | ')} |`,
    '| Step | A | B | C |\n|-|-|-|-|\n',
  ),
  'a table with the start in its first row': positions(
    (stacks, move, step) =>
      [
        step,
        move?.disk,
        move?.from,
        move?.to,
        ...stacks.map((disks) => `"${brackets(disks)}"`),
      ].join(),
    'move,disk,from,to,peg0,peg1,peg2\n',
  ),
  'a table with remarks': table(
    'step,disk,source_peg,target_peg,comment',
    '{N},{D},{F},{T},"ok, 2 left"',
  ),
  'a table with times': table('idx;time;diskId;fromPeg;toPeg;valid', '{N};0,{N}5;{D};{F};{T};True'),
  'a table in an unknown language': table(
    '| Lépés | Korong | Honnan | Hova |',
    '| {N} | {D} | {F} | {T} |',
  ),
  'a trace of calls': traced("hanoi({n}, '{F}', '{T}', '{V}')", 'Move disk {n} from {F} to {T}'),
  'a trace with labels': traced(
    'Calling hanoi(n={n}, source={F}, target={T}, aux={V})',
    'Move disk {n} from {F} to {T}',
    'Returning from n={n}',
  ),
  'a trace worded like a move': traced('hanoi({n}, {F}→{T})', 'disk {n}: {F}→{T}'),
  'a trace in Spanish': traced(
    'llamada: torre de {n} de {F} a {T} usando {V}',
    'mover disco {n} de {F} a {T}',
  ),
  'a labelled base case': withBaseCase('Base case: {F} -> {T}', 'Move {D}: {F} -> {T}'),
  'a base case in Finnish': withBaseCase(
    'Siirrä pienin tangosta {F} tankoon {T}',
    'Siirrä kiekko {D} tangosta {F} tankoon {T}',
  ),
};

describe('output beside the moves, or in their place', () => {
  for (const [name, print] of Object.entries(OUTPUTS)) {
    it(`is read without a doubt: ${name}`, () => {
      for (const disks of [3, 4, 5]) {
        const { verdict, moveCount, doubts, message } = checkMoves(print(disks));
        expect([verdict, moveCount, doubts])
          .withContext(message)
          .toEqual(['optimal', 2 ** disks - 1, undefined]);
      }
    });
  }

  it('is refused where two disks move between two positions', () => {
    const { verdict, line } = checkMoves(
      '[3, 2, 1] [] []\n[3, 2] [] [1]\n[3] [2, 1] []\n[] [2, 1] [3]',
    );
    expect([verdict, line]).toEqual(['unreadable', 3]);
  });
});
