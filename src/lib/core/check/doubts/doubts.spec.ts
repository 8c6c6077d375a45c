import { checkMoves, type CheckDoubt, type CheckVerdict } from 'ngx-hanoi/core';
import { shape, solution, write } from '../../../../test-support/move-shapes';

const ARROWS = shape('{F} -> {T}');
const [two, three] = [2, 3].map((disks) => write(ARROWS, solution(disks)));
const toMiddle = write({ ...ARROWS, pegs: 'A C B' });

describe('doubts', () => {
  const cases: [string, string, CheckVerdict, CheckDoubt['option'], CheckVerdict][] = [
    ['a tower that ends on the middle peg', toMiddle, 'optimal', 'goal', 'unfinished'],
    [
      'a list that is legal from another peg',
      write({ ...ARROWS, pegs: 'B A C' }),
      'illegal',
      'start',
      'optimal',
    ],
    ['a larger number above', `Montako levyä? 5\n${three}`, 'optimal', 'disks', 'unfinished'],
    ['a larger number below', `${three}\nlevyjä 5`, 'optimal', 'disks', 'unfinished'],
    ['a total in each line', write(shape('{N}/31: {F} -> {T}')), 'optimal', 'disks', 'unfinished'],
    [
      'a column with a larger number',
      write(shape('5,{N},{F},{T}', { head: 'n,step,from,to\n' })),
      'optimal',
      'disks',
      'unfinished',
    ],
    [
      'the same disk in each line',
      write(shape('Siirrä levy 3 {F} -> {T}')),
      'optimal',
      'trustReading',
      'optimal',
    ],
    ['a crash', `${two}\nRecursionError: too deep`, 'optimal', 'disks', 'unfinished'],
    [
      'other output after half a tower',
      `${toMiddle}\nSpeicherzugriffsfehler`,
      'optimal',
      'disks',
      'unfinished',
    ],
    [
      'lists whose verdicts differ',
      `A -> C\nA -> C\n\nNein, so:\n${three}`,
      'optimal',
      'list',
      'illegal',
    ],
    [
      'pegs named after the moves',
      `${three}\nPuis le petit va sur B.`,
      'optimal',
      'trustReading',
      'optimal',
    ],
    [
      'an option over an export',
      '{"start":"AA","goal":"BB","moves":["AB","AC","BC"]}',
      'optimal',
      'start',
      'unfinished',
    ],
  ];
  for (const [name, text, verdict, option, otherVerdict] of cases) {
    it(`are raised by ${name}, until an option settles it`, () => {
      const options = text.startsWith('{') ? { to: 'C' } : {};
      const result = checkMoves(text, options);
      const doubt = result.doubts?.find((each) => each.option === option);
      expect(result.verdict).toBe(verdict);
      expect(doubt?.message).toContain('to settle this');

      const other = checkMoves(text, { ...options, ...doubt?.change });
      expect(other.verdict).toBe(otherVerdict);
      expect(other.doubts?.map((each) => each.option) ?? []).not.toContain(option);
    });
  }

  it('are not raised by an ordinary list', () => {
    const texts = [
      three,
      write(shape('{N}/7: {F} -> {T}')),
      write(shape('n=3: {F} -> {T}')),
      write(shape('3,{F},{T}', { head: 'n,from,to\n' })),
      write(shape('2024-01-15 12:15:0{N} {F} -> {T}')),
      `7\n${three}`,
      `Disks: 3\n${three}\nTotal: 7 moves`,
      `${three}\nAll disks moved from A to C.`,
    ];
    expect(texts.map((text) => checkMoves(text).doubts)).toEqual(texts.map(() => undefined));
  });
});
