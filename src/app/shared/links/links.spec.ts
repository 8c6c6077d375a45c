import { classicPuzzle, engineOf, maxVariantDisks, puzzleId, towerPuzzle } from 'ngx-hanoi/core';
import { ALL_RULES, anyPuzzle, fc } from '../../../test-support/arbitraries';
import { formatLink, parseLink } from './links';

describe('a link', () => {
  it('carries any puzzle and its finished game', () => {
    fc.assert(
      fc.property(anyPuzzle(5), fc.boolean(), (puzzle, assisted) => {
        const way = [...engineOf(puzzle).solve(puzzle.start)];
        const link = {
          puzzle,
          moves: way.map(({ from, to }) => ({ from, to, input: 'link' })),
          assisted,
        };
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

  it('is refused wherever it is cut short', () => {
    const towers = ALL_RULES.map((rules) => towerPuzzle(maxVariantDisks(rules), rules));
    for (const puzzle of [...towers, ...fc.sample(anyPuzzle(5), 50)]) {
      const link = formatLink({ puzzle: { ...puzzle, goals: puzzle.goals.slice(0, 1) } });
      for (let end = 0; end < link.length; end++) {
        expect(() => parseLink(link.slice(0, end)))
          .withContext(link.slice(0, end))
          .toThrow();
      }
    }
  });

  it('names rules before the puzzle, and reads them in any place', () => {
    const puzzle = towerPuzzle(5, { pegs: 4, rule: 'cyclic' });
    expect(parseLink('?disks=5&pegs=4&rule=cyclic').puzzle).toEqual(puzzle);
    expect(parseLink('?disks=v5&pegs=4&rule=cyclic').puzzle).toEqual(puzzle);
    expect(formatLink({ puzzle })).toBe('?pegs=4&rule=cyclic&disks=5');
    expect(formatLink(parseLink('?disks=v2&pegs=3&rule=Adjacent&start=AB&goal=CC'))).toBe(
      '?pegs=3&rule=adjacent&start=AB&goal=CC',
    );
    expect(parseLink('?disks=5&pegs=3&rule=any').puzzle).toEqual(classicPuzzle(5));
  });

  it('reads a move against the cyclic rule as an Undo', () => {
    const { moves } = parseLink('?start=A&goal=C&rule=cyclic&moves=0203');
    expect(moves!.map(({ input }) => input)).toEqual(['link', 'undo', 'link', 'link']);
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
    '?start=ABD&goal=AAA': /start cannot be read.*character 3 is "d"/i,
    '?start=ABB&goal=BA': /not 3 and 2/,
    '?start=ABB&goal=ABB': /already the goal/,
    '?start=ABB&goal=BAA&disks=4': /has 3 disks/,
    [`?start=${'A'.repeat(17)}&goal=${'B'.repeat(17)}`]: /up to 16 disks/,
    '?disks=11&pegs=4': /up to 10 disks, not 11/,
    '?disks=9&pegs=5': /up to 8 disks, not 9/,
    '?disks=4&pegs=6': /3, 4 or 5 pegs, not 6/,
    '?disks=4&rule=round': /any, cyclic or adjacent, not "round"/,
    '?disks=v4&pegs=4': /rules are missing/,
    '?start=A&goal=C&rule=cyclic&moves=1': /Move 1 is illegal: the cyclic rule/,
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
