import { formatCsv, readCsv } from 'ngx-hanoi/batch';

describe('formatCsv', () => {
  it('marks the file, and keeps formulas as text', () => {
    expect(formatCsv([['=1+1', '- A to C', '@a', 'a;=1', -1, undefined, 'a,"b"']])).toBe(
      `\ufeff'=1+1,'- A to C,'@a,a;'=1,-1,,"a,""b"""\r\n`,
    );
  });

  it('writes what readCsv reads', async () => {
    const file = new Blob([
      formatCsv([
        ['name', 'moves'],
        ['李\n雷', 7],
      ]),
    ]);
    const rows: object[] = [];
    for await (const { values } of readCsv(file)) rows.push(Object.fromEntries(values));
    expect(rows).toEqual([{ name: '李\n雷', moves: '7' }]);
  });
});
