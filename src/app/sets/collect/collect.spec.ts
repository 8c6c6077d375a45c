import { csvFormat, csvFormatRows, csvParse, dsvFormat } from 'd3-dsv';
import { anyPuzzle, fc } from '../../../test-support/arbitraries';
import { resultsOf, sittingOf } from '../../../test-support/set-results';
import { EMPTY_SET, type PuzzleSet } from '../puzzle-set';
import { parseSet } from '../set-link';
import { sittingParts } from '../take/sitting-csv';
import { combinedCsv, gather, trialsOf, withCodes } from './gather';
import { readFiles } from './read-files';
import { summarize } from './summary';

type Cells = Record<string, string>;

const SET = parseSet('title=Week 3&puzzles=AAA-CCC,ABB-BAA,cyclic-AA-CC') as PuzzleSet;
const rowsOf = (text: string): Cells[] => [...csvParse(text.slice(1))];
const ANN = resultsOf(SET, 'Ann');
/** A row that solves AA to CC in the fewest moves. */
const ROW: Cells = {
  ...rowsOf(ANN)[0],
  ...{
    start: 'AA',
    goal: 'CC',
    minimum: '3',
    moves: '3',
    move_list: 'AB AC BC',
    spare_moves: '0',
    first_mistake: '',
  },
  ...{ first_move_ms: '1200', time_ms: '2500', move_times_ms: '1200 1900 2500', violations: '1' },
};

async function collect(...texts: (string | Uint8Array<ArrayBuffer>)[]) {
  return gather(await readFiles(texts.map((text, at) => new File([text], `${at}.csv`))));
}
async function trialOf(changes: Cells) {
  return (await collect(csvFormat([{ ...ROW, ...changes }]))).sittings[0].trials[0]!;
}

describe('collecting results', () => {
  it('flags no honest row, and keeps any name', async () => {
    const anyName = fc.oneof(
      fc
        .string({ unit: 'grapheme', minLength: 1 })
        .filter((name) => name === name.trim() && !name.includes("'")),
      fc.constantFrom('=1+1', '-a;@b', '007', 'NA', 'a,"b"', '李明', 'محمد'),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(anyPuzzle(4), { minLength: 1, maxLength: 3 }),
        anyName,
        fc.nat(),
        async (puzzles, name, seed) => {
          const items = puzzles.map((puzzle) => ({ puzzle, isPractice: false }));
          const { sittings, omissions } = await collect(
            resultsOf({ ...EMPTY_SET, items }, name, seed),
          );
          expect([sittings[0].participant, omissions]).toEqual([name, []]);
          expect(trialsOf(sittings[0]).map(({ flags }) => flags)).toEqual(puzzles.map(() => []));
        },
      ),
      { numRuns: 40 },
    );
  });

  const FORGERIES: [Cells, string[]][] = [
    [{}, []],
    [{ first_mistake: 'NA', help: 'NA' }, []],
    [{ moves: 'NA' }, ['moves']],
    [{ moves: '2' }, ['moves']],
    [{ minimum: '4' }, ['minimum']],
    [{ time_ms: '900' }, ['time_ms']],
    [{ first_move_ms: '' }, ['first_move_ms']],
    [{ move_times_ms: '1200 900 2500' }, ['move_times_ms']],
    [{ move_list: 'AB AC BA' }, ['solved', 'ended', 'spare_moves', 'first_mistake']],
    [{ move_list: 'AB AB BC' }, ['move_list']],
    [{ move_list: 'AB AD BC' }, ['move_list']],
    [{ move_list: 'AB AC BC CA' }, ['move_list']],
    [{ violations: '-1' }, ['violations']],
  ];
  for (const [changes, flags] of FORGERIES) {
    it(`flags [${flags}] in a row with ${JSON.stringify(changes)}`, async () => {
      expect<readonly string[]>((await trialOf(changes)).flags).toEqual(flags);
    });
  }

  it('lets only an Undo go back under the cyclic rule', async () => {
    const cyclic = {
      rule: 'cyclic',
      start: 'A',
      goal: 'B',
      minimum: '1',
      spare_moves: '2',
      first_mistake: '2',
    };
    const undone = {
      ...cyclic,
      goal: 'C',
      minimum: '2',
      moves: '4',
      move_list: 'AB BA AB BC',
      move_times_ms: '1200 1300 1400 2500',
    };
    expect((await trialOf({ ...undone, help: 'undo' })).flags).toEqual([]);
    expect((await trialOf(undone)).flags).toEqual(['move_list']);
    expect((await trialOf({ ...undone, help: 'undo', move_list: 'AC' })).flags).toEqual([
      'move_list',
    ]);
  });

  it('flags a puzzle that was swapped for an easier one', async () => {
    const { sittings } = await collect(
      csvFormat([{ ...ROW, participant: 'Cy' }]),
      ANN,
      resultsOf(SET, 'Bo', 2),
    );
    expect(sittings.map(({ trials }) => trials[0]?.flags)).toEqual([['trial'], [], []]);
  });

  it('reads the same from a file that a spreadsheet has saved again', async () => {
    const own = { participant: '007', sitting: 's1:007', set: '1/2' };
    const respelled = {
      participant: '7',
      set: '01-Feb',
      first_move_ms: '1.200,00',
      time_ms: '2,5E+03',
      moves: '3,0',
      solved: 'TRUE',
    };
    const again = dsvFormat(';').format([
      { ...ROW, ...own, ...respelled, started_at: '05.01.2026 09:30' },
    ]);
    const { sittings, omissions } = await collect(
      `sep=;\r\n${again}\r\n;;;\r\n`,
      csvFormat([{ ...ROW, ...own }]),
    );
    expect(sittings[0].trials[0]?.row).toEqual(
      jasmine.objectContaining({
        participant: '007',
        first_move_ms: 1200,
        time_ms: 2500,
        moves: 3,
        solved: 1,
      }),
    );
    expect(omissions.map(({ code }) => code)).toEqual(['duplicate']);
  });

  it('lists what it leaves out, and loads the rest', async () => {
    const { sittings, omissions } = await collect(
      resultsOf({ ...SET, isShuffled: true }, 'Cy'),
      resultsOf(SET, 'Ann', 1, 2),
      ANN,
      Uint8Array.of(0x50, 0x4b, 0xff, 0xfe),
      'a,b\n1,2',
      resultsOf(SET, 'Bo', 3).replace('ABB', 'AXB'),
      resultsOf(SET, 'Ann', 2),
    );
    expect(sittings.map((sitting) => [sitting.file, trialsOf(sitting).length])).toEqual([
      ['2.csv', 3],
      ['5.csv', 2],
      ['6.csv', 3],
    ]);
    expect(omissions.map(({ file, code }) => `${file} ${code}`).sort()).toEqual([
      '0.csv other-set',
      '1.csv duplicate',
      '3.csv unreadable',
      '4.csv columns',
      '5.csv row',
    ]);
  });

  it('takes a copy under another name for a duplicate, and keeps the original', async () => {
    const copy = csvFormat(rowsOf(ANN).map((row) => ({ ...row, participant: 'Bo' })));
    const { sittings, omissions } = gather(
      await readFiles([new File([copy], '0.csv'), new File([ANN], 'Week-3_Ann.csv')]),
    );
    expect(sittings.map(({ participant }) => participant)).toEqual(['Ann']);
    expect(omissions).toEqual([
      { file: '0.csv', code: 'duplicate', participant: 'Ann', originalFile: 'Week-3_Ann.csv' },
    ]);
  });

  it('gives a duplicate no vote on which set is shown', async () => {
    const stray = resultsOf({ ...SET, title: 'Week 2' }, 'Cy', 3);
    const { sets, sittings } = await collect(stray, stray, stray, ANN, resultsOf(SET, 'Bo', 2));
    expect(sets.map(({ title, size }) => `${title}: ${size}`)).toEqual(['Week 3: 2', 'Week 2: 1']);
    expect(sittings.map(({ participant }) => participant)).toEqual(['Ann', 'Bo']);
  });

  it('says that a file or a row is too large, and reads the rest', async () => {
    const megabyte = new Blob(['x'.repeat(2 ** 20)]);
    const filler = (megabytes: number) => Array<Blob>(megabytes).fill(megabyte);
    const { sittings, omissions } = await readFiles([
      new File([ANN, ...filler(256)], 'file.csv'),
      new File(filler(65), 'header.csv'),
      new File([ANN, '\r\n', ...filler(65)], 'row.csv'),
    ]);
    expect(sittings.map(({ file }) => file)).toEqual(['row.csv']);
    expect(omissions.map((one) => ('cause' in one ? one.cause : one).code)).toEqual(
      Array(3).fill('too-large'),
    );
  }, 30_000);

  it('exports one file, which it can read again', async () => {
    const { sittings } = await collect(
      resultsOf(SET, '=1+1'),
      csvFormat(rowsOf(ANN).map((row) => ({ ...row, minimum: '7' }))),
    );
    const combined = combinedCsv(sittings);
    expect(
      rowsOf(combined).map(({ participant, file, flags }) => [participant, file, flags].join()),
    ).toEqual([...Array(3).fill("'=1+1,1,"), 'Ann,2,', 'Ann,2,minimum', 'Ann,2,']);
    expect((await collect(combined)).sittings.map(trialsOf)).toEqual(sittings.map(trialsOf));
  });

  it("reads R's NA as empty", async () => {
    const blank = { move_list: 'NA', move_times_ms: 'NA', first_move_ms: 'NA', help: 'NA' };
    const { row, flags } = await trialOf({ ...blank, moves: '0', solved: '0', ended: 'gave-up' });
    expect([row.help, row.first_move_ms, flags]).toEqual(['', undefined, []]);
  });

  it('keeps a sitting whole when one of its rows has no-break spaces', async () => {
    const { sittings } = await collect(
      resultsOf(SET, 'Ann Li').replace('Ann Li,Week 3', 'Ann\u00a0Li,Week\u00a03'),
    );
    expect(sittings.map((sitting) => trialsOf(sitting).length)).toEqual([3]);
  });

  it('writes a name in one column', () => {
    expect(Object.keys(ROW).filter((name) => ROW[name].includes('Ann'))).toEqual(['participant']);
  });

  for (const code of ['P1', '1', 'E12', '1-2', '1.5', '2.02E+07', '']) {
    it(`never puts back a name that was replaced by "${code}"`, async () => {
      const text = csvFormat([{ ...ROW, participant: code, sitting: 's1:20231234' }]);
      const { sittings } = gather(await readFiles([new File([text], 'Week-3_20231234.csv')]));
      expect(sittings[0].participant).toBe(code);
      expect(combinedCsv(sittings)).not.toContain('20231234');
    });
  }

  it('exports a code for each name, in the order of play, and all else as it was', async () => {
    const set = { ...SET, title: 'For Ann' };
    const { sittings } = await collect(
      resultsOf(set, 'Ann', 2).replaceAll(',s2', ',s2:Ann'),
      resultsOf(set, 'Ann', 3),
      resultsOf(set, 'Bo', 1),
    );
    const coded = combinedCsv(withCodes(sittings));
    expect(coded).not.toMatch(/Ann|Bo/);
    const again = (await collect(coded)).sittings;
    expect(again.map(({ participant }) => participant)).toEqual(['P001', 'P002', 'P002']);
    expect(again.map((sitting) => summarize(trialsOf(sitting)))).toEqual(
      [2, 0, 1].map((at) => summarize(trialsOf(sittings[at]))),
    );
  });

  it('exports recorded values beside files that have none, and codes all but those that are let through', async () => {
    const of = (name: string, seed: number, cond: string) =>
      resultsOf(SET, name, seed, 1, { cond, who: `x-${name}`, SESSION_ID: `secret${seed}` });
    const old = csvFormat(rowsOf(resultsOf(SET, 'Cy', 3, 1)), Object.keys(ROW).slice(0, 26));
    const { sittings } = await collect(of('Ann', 1, '=1'), of('Bob', 2, '007'), old);
    const recorded = (text: string) =>
      rowsOf(text).map(({ cond, who, SESSION_ID }) => [cond, who, SESSION_ID].join());
    const combined = combinedCsv(sittings);
    expect(recorded(combined)).toEqual(["'=1,x-Ann,secret1", '007,x-Bob,secret2', ',,']);
    expect(combinedCsv((await collect(combined)).sittings)).toBe(combined);
    expect(recorded(combinedCsv(withCodes(sittings)))).toEqual([
      'V001,V001,V001',
      'V002,V002,V002',
      ',,',
    ]);
    expect(recorded(combinedCsv(withCodes(sittings, ['cond'])))).toEqual([
      "'=1,V001,V001",
      '007,V002,V002',
      ',,',
    ]);
  });

  it("reads the results in a survey's export, and lists the responses that have none", async () => {
    const [ann, bo] = [ANN, resultsOf(SET, 'Bo, "B"', 2)].map((text) => text.slice(1));
    const header = ['ResponseId', 'IPAddress', 'hanoi'];
    const labels = [
      ['Response ID', 'IP Address', 'hanoi'],
      header.map((id) => `{"ImportId":"${id}"}`),
    ];
    const cells = [
      'damaged',
      ann,
      '',
      JSON.stringify(bo),
      JSON.stringify(bo).slice(0, 350),
      ann.replaceAll('\r\n', ' '),
    ];
    const responses = cells.map((cell, at) => [`R_${at}`, 'address', cell]);
    const tsv = `\ufeff${dsvFormat('\t').formatRows([header, ...labels, ...responses])}`;
    const expected = combinedCsv((await collect(ann, bo)).sittings);
    for (const file of [
      csvFormatRows([header, ...labels, ...responses]),
      csvFormatRows([header, ...responses]),
      new Uint8Array(Uint16Array.from(tsv, (unit) => unit.charCodeAt(0)).buffer),
    ]) {
      const { sittings, omissions } = await collect(file);
      expect(combinedCsv(sittings)).toBe(expected);
      expect(omissions.map(({ code }) => code)).toEqual([
        'bad-response',
        'bad-response',
        'bad-response',
        'no-results',
      ]);
    }
  });

  it('keeps every whole row of a cell that a survey has cut, and says that it was cut', async () => {
    const text = resultsOf(SET, 'Bo, "B"', 2, 3, { cond: 'first' }).slice(1);
    const rows = trialsOf((await collect(text)).sittings[0]);
    for (const [cell, ending] of [
      [text, '\r\n'],
      [JSON.stringify(text), '\\r\\n'],
    ]) {
      const [, ...ends] = [...cell.matchAll(new RegExp(ending.replaceAll('\\', '\\\\'), 'g'))].map(
        ({ index }) => index,
      );
      const lengths = Array.from(
        { length: ends[2] - ends[0] - 4 },
        (_, at) => ends[0] + 4 + at,
      ).filter((length) => length % 40 === 0 || ends.some((end) => Math.abs(end - length) < 10));
      const survey = csvFormatRows([
        ['id', 'hanoi'],
        ...lengths.map((length) => ['R', cell.slice(0, length)]),
      ]);
      const { sittings, omissions } = await readFiles([new File([survey], 'a.csv')]);
      expect(sittings.map(trialsOf)).toEqual(
        lengths.map((length) => rows.slice(0, ends.filter((end) => end <= length).length)),
      );
      // Plain text that is cut between two rows shows no sign of it.
      const unseen = cell === text ? 3 : 0;
      expect(omissions.map(({ code }) => code)).toEqual(Array(lengths.length - unseen).fill('cut'));
    }
  });

  it('joins the fields of a long sitting, each of which fits a survey and is readable alone', async () => {
    const set = parseSet(`puzzles=${Array(60).fill('AAAAA-CCCCC')}`) as PuzzleSet;
    const { parts, isWhole } = sittingParts(set, sittingOf(set, 'Ann'));
    const cells = parts.map((part) => JSON.stringify(part));
    expect([isWhole, parts.length]).toEqual([true, 2]);
    expect(Math.max(...cells.map((cell) => cell.length))).toBeLessThan(14_000);
    const other = JSON.stringify(resultsOf(SET, 'Ann', 2, 3, { cond: 'a' }).slice(1));
    const joined = await collect(csvFormatRows([[...'abcd'], [cells[1], other, '', cells[0]]]));
    expect(combinedCsv(joined.sittings)).toBe(
      combinedCsv((await collect(resultsOf(set, 'Ann'))).sittings),
    );
    expect(joined.omissions.map(({ code }) => code)).toEqual(['other-set']);
    const alone = await collect(...parts);
    expect(alone.sittings.flatMap(trialsOf).length).toBe(60);
  });

  it('leaves only a trial that fits no field out of the fields, and knows it', () => {
    const set = parseSet(`puzzles=A-C,${'A'.repeat(11)}-${'C'.repeat(11)},A-B`) as PuzzleSet;
    const { parts, isWhole } = sittingParts(set, sittingOf(set, 'Ann'));
    expect([isWhole, csvParse(parts.join('')).map((row) => row['trial'])]).toEqual([
      false,
      ['1', '3'],
    ]);
  });

  it('summarizes the rows that are not flagged, and never calls a helped one perfect', async () => {
    const slow = { move_list: 'AC CB AC BC', moves: '4', spare_moves: '1', first_mistake: '1' };
    const times = { move_times_ms: '3000 3100 3200 9000', first_move_ms: '3000', time_ms: '9000' };
    const trials = await Promise.all(
      [{}, { help: 'auto-solve' }, { ...slow, ...times }, { moves: '1' }].map((changes) =>
        trialOf(changes as Cells),
      ),
    );
    expect(summarize(trials)).toEqual({
      trials: 3,
      solved: 3,
      perfect: 1,
      helped: 1,
      violations: 3,
      flagged: 1,
      spareMoves: 1 / 3,
      firstMove: 1200,
      time: 2500,
    });
  });
});
