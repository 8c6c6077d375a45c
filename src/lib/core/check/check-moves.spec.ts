import {
  CHECK_WORDING,
  checkMoves,
  parsePosition,
  solve,
  tower,
  wordNote,
  type CheckOptions,
  type Position,
} from 'ngx-hanoi/core';
import misread from '../../../test-support/misread-lists.json';
import cases from '../../../test-support/move-lists.json';
import { shape, solution, write } from '../../../test-support/move-shapes';

const ARROWS = shape('{F} -> {T}');

describe('checkMoves', () => {
  for (const { case: name, text, options, expect: expected } of cases) {
    it(`judges: ${name}`, () => {
      expect<object>(checkMoves(text, options)).toEqual(jasmine.objectContaining<object>(expected));
    });
  }

  it('says how it read the text', () => {
    const result = checkMoves(
      'Disks: 2\n\nleft -> middle\n# halfway\nleft -> right\nmiddle -> right\nDone',
    );
    expect(result.legalMoves).toBe('ABACBC');
    expect(result.reading).toEqual({
      disks: 2,
      disksFrom: 'stated',
      puzzle: { start: tower(2, 'A'), goals: [tower(2, 'C'), tower(2, 'B')] },
      pegNames: ['left', 'middle', 'right'],
      firstLine: 3,
      lastLine: 6,
      passedOver: [
        { line: 1, text: 'Disks: 2' },
        { line: 4, text: '# halfway' },
        { line: 7, text: 'Done' },
      ],
      passedOverCount: 3,
    });
  });

  it('shows only the start of what it passed over', () => {
    const { reading } = checkMoves(`${'word '.repeat(50)}\n`.repeat(60) + write(ARROWS));
    expect(reading!.passedOverCount).toBe(60);
    expect(reading!.passedOver.map(({ text }) => text.length)).toEqual(Array(50).fill(120));
  });

  for (const { kind, text, expect: expected, doubts = [] } of misread) {
    it(`is not misled by: ${kind}, as in ${JSON.stringify(text.slice(0, 30) + text.slice(-20))}`, () => {
      const result = checkMoves(text);
      expect<object>(result).toEqual(jasmine.objectContaining<object>(expected));
      expect<string[]>(result.doubts?.map(({ note }) => note.code) ?? []).toEqual(doubts);
    });
  }

  it('names the disks, the start and the end in each verdict', () => {
    const texts = ['AB AC BC', 'AB AC BA AC', 'AB AC', 'AB AB'];
    expect(texts.map((text) => checkMoves(text, { disks: 2 }).message)).toEqual([
      'Optimal: 2 disks from A to C in 3 moves.',
      'Solved: 2 disks from A to C in 4 moves, where the minimum is 3.',
      'Unfinished: 2 disks from A to C, with 1 move to go after 2 legal moves.',
      'Illegal at move 2, on line 1: disk 2 cannot go on disk 1. Checked with 2 disks from A to C.',
    ]);
  });

  it('says first that the size is assumed, where nobody gave it', () => {
    expect(
      ['AC AB CB AC BA BC AC', 'AB BC', 'AB AC'].map((text) => checkMoves(text).message),
    ).toEqual([
      'Optimal, if the tower has 3 disks: from A to C in 7 moves.',
      'Solved, if the tower has 1 disk: from A to C in 2 moves, where the minimum is 1.',
      'Unfinished, if the tower has 2 disks: from A to B or C, with 1 move to go after 2 legal moves.',
    ]);
  });

  it('gives a fault in the terms of the text, with the moves before it', () => {
    const result = checkMoves('moves:\ndisk 0: 0 -> 2\ndisk 1: 0 -> 2');
    expect(result.message).toBe(
      'Illegal, if the tower has 2 disks: at move 2, on line 3, disk 1 cannot go on disk 0. Checked from 0 to 1 or 2.',
    );
    expect([result.line, result.legalMoves]).toEqual([3, 'AC']);
  });

  it('gives all that it says as codes with values, which another dictionary can word', () => {
    for (const { text } of [...cases, ...misread]) {
      const result = structuredClone(checkMoves(text));
      for (const { note, message } of [result, ...(result.doubts ?? [])])
        expect(wordNote(note)).toBe(message);
    }
    const { note } = checkMoves('AB AC BC');
    const words = wordNote(note, { ...CHECK_WORDING, optimal: ({ moves }) => `Óptima: ${moves}` });
    expect(words).toBe('Óptima: 3');
  });

  it('refuses printed positions whose stacks turn over, unless a move shows why', () => {
    const verdicts = ['[2] [1] []\n[] [1] [2]', '[2] [] [1]'].map(
      (between) => checkMoves(`[2, 1] [] []\n${between}\n[] [] [1, 2]`).note.code,
    );
    expect(verdicts).toEqual(['upside-down', 'larger-on-smaller']);
  });

  it('holds the moves to a given start and goal', () => {
    expect(checkMoves('AC AB CB', { goal: tower(2, 'C') }).verdict).toBe('unfinished');
    expect(
      checkMoves('BC BA', { start: parsePosition('ABB'), goal: parsePosition('AAC') }).verdict,
    ).toBe('optimal');
  });

  it('refuses bad options and a text over the limit, with an example that works', () => {
    const bad: CheckOptions[] = [
      { disks: 0 },
      { disks: 2.5 },
      { disks: 21 },
      { start: tower(21, 'A') },
      { start: 'AXB' as Position },
      { disks: 3, goal: tower(2, 'C') },
    ];
    const results = [
      ...bad.map((options) => checkMoves('A -> C', options)),
      checkMoves('A'.repeat(2 ** 26 + 1)),
    ];
    expect(results.map(({ note }) => note.code).join(' ')).toBe(
      'bad-disks bad-disks too-many-disks too-many-disks bad-position other-size too-large',
    );
    for (const { verdict, example } of results) {
      expect(verdict).toBe('unreadable');
      expect(checkMoves(example!).verdict).toBe('optimal');
    }
  });

  it('reads a long list, on many lines or one, and reports rising progress', () => {
    for (const join of ['\n', ', ']) {
      const shares: number[] = [];
      const text = write(shape('Move disk {D} from {F} to {T}', { join }), solution(16));
      const result = checkMoves(text, { onProgress: (share) => shares.push(share) });
      expect([result.verdict, result.legalMoves!.length]).toEqual(['optimal', 2 * 65535]);
      expect(shares.length).toBeGreaterThan(1);
      expect(shares).toEqual([...shares].sort((one, other) => one - other));
      expect(shares.at(-1)).toBe(1);
    }
  });

  for (const puzzle of ['A>C', 'AB>CC', 'CAB>CAC', 'ABB>BAA', 'AAA>BBB|CCC', 'BCAB>ACCA']) {
    it(`reads back the exports of ${puzzle}`, () => {
      const [start, goal] = puzzle.split('>');
      const goals = goal.split('|').map(parsePosition);
      const moves = [...solve(parsePosition(start), goals[0])].map(
        ({ disk, from, to }, index, all) => ({
          number: index + 1,
          disk,
          from,
          to,
          timeMs: 850 * index,
          input: ['keys', 'drag', 'button'][index % 3],
          movesLeft: all.length - index - 1,
          cost: 0,
        }),
      );
      const rows = moves.map((move) => [...Object.values(move), start, goal].join());
      const csv = ['number,disk,from,to,time_ms,input,moves_left,cost,start,goal', ...rows].join(
        '\n',
      );
      const texts = [
        csv,
        csv.replaceAll(',', ';'),
        csv.replaceAll(',', '\t'),
        `\ufeff${csv.replace(/[^,\n]+/g, '"$&"').replaceAll('\n', '\r\n')}`,
        JSON.stringify({ start, goal, moves }),
        JSON.stringify({ start, goal, moves }, null, 2),
      ];
      for (const text of texts) {
        const { verdict, reading } = checkMoves(text);
        expect(verdict).withContext(text).toBe('optimal');
        expect(reading?.puzzle).toEqual({ start: parsePosition(start), goals });
      }
    });
  }
});
