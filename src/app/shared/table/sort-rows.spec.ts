import { sortRows } from './sort-rows';

describe('sortRows', () => {
  it('puts empty cells last in either direction, and keeps ties in their order', () => {
    const rows = [{ id: 'a' }, { id: 'b', n: 10 }, { id: 'c', n: 9 }, { id: 'd', n: 10 }];
    const ids = (direction: 'asc' | 'desc' | '') =>
      sortRows(rows, ({ n }) => n, direction).map(({ id }) => id);
    expect(ids('asc')).toEqual(['c', 'b', 'd', 'a']);
    expect(ids('desc')).toEqual(['b', 'd', 'c', 'a']);
    expect(ids('')).toEqual(['a', 'b', 'c', 'd']);
  });

  it('reads the numbers in names', () => {
    expect(sortRows(['p10', 'p9'], (name) => name, 'asc')).toEqual(['p9', 'p10']);
  });
});
