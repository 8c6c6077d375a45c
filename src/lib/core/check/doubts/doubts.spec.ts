import { checkMoves, type CheckDoubt, type CheckVerdict } from 'ngx-hanoi/core';
import { shape, write } from '../../../../test-support/move-shapes';

const ARROWS = shape('{F} -> {T}');
const three = write(ARROWS);
const toMiddle = write({ ...ARROWS, pegs: 'A C B' });

describe('doubts', () => {
  const cases: [string, string, CheckVerdict, CheckDoubt['note']['code'], CheckVerdict][] = [
    ['a tower that ends on the middle peg', toMiddle, 'optimal', 'middle-peg', 'unfinished'],
    [
      'a list that is legal from another peg',
      write({ ...ARROWS, pegs: 'B A C' }),
      'illegal',
      'other-start',
      'optimal',
    ],
    [
      'lists whose verdicts differ',
      `${three}\n\nNein, so:\nA -> C\nB -> C`,
      'optimal',
      'other-list',
      'illegal',
    ],
    [
      'pegs named after the moves',
      `${three}\nPuis le petit va sur B.`,
      'optimal',
      'passed-over-pegs',
      'optimal',
    ],
    [
      'an option over an export',
      '{"start":"AA","goal":"BB","moves":["AB","AC","BC"]}',
      'optimal',
      'own-puzzle',
      'unfinished',
    ],
  ];
  for (const [name, text, verdict, code, otherVerdict] of cases) {
    it(`are raised by ${name}, until an option settles it`, () => {
      const options = text.startsWith('{') ? { to: 'C' } : {};
      const result = checkMoves(text, options);
      const doubt = result.doubts?.find((each) => each.note.code === code);
      expect(result.verdict).toBe(verdict);
      expect(doubt?.message).toContain('to settle this');

      const other = checkMoves(text, { ...options, ...doubt?.change });
      expect(other.verdict).toBe(otherVerdict);
      expect(other.doubts?.map((each) => each.note.code) ?? []).not.toContain(code);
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
