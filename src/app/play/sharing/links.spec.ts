import fc from 'fast-check';
import { classicPuzzle, puzzleId, solve } from 'ngx-hanoi/core';
import { anyPair } from '../../../test-support/arbitraries';
import { formatLink, parseLink } from './links';

describe('a link', () => {
  it('carries any puzzle and its finished game', () => {
    fc.assert(
      fc.property(anyPair(8), ([start, goal]) => {
        fc.pre(start !== goal);
        const moves = [...solve(start, goal)].map(({ from, to }) => ({ from, to }));
        const link = { puzzle: { start, goals: [goal] }, moves };
        expect(parseLink(formatLink(link))).toEqual(link);
      }),
    );
  });

  it('keeps its released forms', () => {
    const game = parseLink('?disks=2&moves=013');
    expect(game.moves!.map(({ from, to }) => from + to)).toEqual(['AB', 'AC', 'BC']);
    expect(formatLink({ puzzle: classicPuzzle(6) })).toBe('?disks=6');
    expect(formatLink({ puzzle: classicPuzzle(2, 'B-or-C') })).toBe('?start=AA&goal=CC,BB');
    expect(parseLink('?start=AA&goal=CC,BB').puzzle).toEqual(classicPuzzle(2, 'B-or-C'));
  });

  it('may be in lower case and carry tracking parameters', () => {
    expect(puzzleId(parseLink('?utm_source=x&Start=abb&goal=baa&fbclid=9%zz').puzzle)).toBe(
      'ABB>BAA',
    );
  });

  const broken: Record<string, RegExp> = {
    '?disks=17': /from 2 to 16, not "17"/,
    '?disks=4.5': /not "4.5"/,
    '?disks=': /not ""/,
    '?disks=3&disks=4': /"disks" more than once/,
    '?start=ABB': /no goal/,
    '?start=ABD&goal=AAA': /start cannot be read.*character 3 is "D"/,
    '?start=ABB&goal=BA': /not 3 and 2/,
    '?start=ABB&goal=ABB': /already the goal/,
    '?start=ABB&goal=BAA&disks=4': /has 3 disks/,
    [`?start=${'A'.repeat(17)}&goal=${'B'.repeat(17)}`]: /up to 16 disks/,
    '?moves=013': /no puzzle/,
    '?disks=2&moves=01': /cut short/,
    '?disks=2&moves=00': /Move 2 is illegal/,
    '?disks=2&moves=019': /Move 3 cannot be read/,
    '?disks=2&moves=0134': /after the win/,
  };
  for (const [query, cause] of Object.entries(broken)) {
    it(`says what is wrong with ${query}`, () =>
      expect(() => parseLink(query)).toThrowError(cause));
  }
});
