import { TestBed } from '@angular/core/testing';
import { openDB } from 'idb';
import { GameService, HanoiRecords } from 'ngx-hanoi';
import { classicPuzzle } from 'ngx-hanoi/core';
import { fc } from '../../../test-support/arbitraries';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openApp, renderApp, useBrowser } from '../../../test-support/open-app';
import backup from '../../../test-support/saves/backup-7567ffa.json';
import sample from '../../../test-support/saves/browser-7567ffa.json';
import { DailyResults } from '../../play/daily/daily-results';
import { injectTowerRuns } from '../../play/speed/speed-runs';
import { Backups } from '../../progress/backup/backups';
import { SavedSittings } from '../../sets/take/saved-sittings';
import { doneCountOf } from '../../sets/take/sitting';
import { ProfileStorage } from '../profile-storage';
import { averageOf } from './averages';
import type { Win } from './entries';
import { Log } from './log';

const run = (time: number, at: number): Win => ({
  at,
  id: `run${at}`,
  mode: 'speed',
  puzzle: classicPuzzle(2),
  time,
  assisted: false,
  moveCount: 3,
  minimumMoves: 3,
  pegs: 'ABACBC',
  gaps: [0, 0, time],
  inputs: [['keys', 3]],
});
const oldRun = (time: number, at: number) => ({
  disks: 2,
  time,
  moveCount: 3,
  splits: [0, time],
  at,
});
const item = (value: unknown) => JSON.stringify({ version: 1, value });

describe('the log', () => {
  /** The real `localStorage`, which is where the copy and a profile's id belong. */
  let storage: ProfileStorage;

  async function visit() {
    await openApp('/', storage);
    const runs = TestBed.runInInjectionContext(() => injectTowerRuns(() => 2));
    await renderApp();
    return () => runs()!;
  }

  /** Leaves in this browser what 0.3 would have. */
  async function seed({
    localStorage: items = {},
    games = [],
    copy,
  }: {
    localStorage?: object;
    games?: object[];
    copy?: object;
  }) {
    await useBrowser((storage = new ProfileStorage()));
    localStorage.clear();
    Object.assign(localStorage, items);
    const history = await openDB('hanoi', 1, {
      upgrade: (database) => database.createObjectStore('games', { keyPath: ['at', 'id'] }),
    });
    await Promise.all(games.map((game) => history.put('games', game)));
    history.close();
    if (!copy) return;
    const copies = await openDB('hanoi-copy', 1, {
      upgrade: (database) => database.createObjectStore('copy'),
    });
    await copies.put('copy', copy, 'latest');
    copies.close();
  }

  /** All that the sample's player had finished. */
  async function expectSample(runs: Awaited<ReturnType<typeof visit>>, deleted = [280]) {
    const times = JSON.parse(sample.localStorage['hanoi:item-speed-runs']).value.map(
      ({ time }: Win) => time,
    );
    expect(runs().recent.map(({ time }) => time)).toEqual(times);
    expect(runs().listed.flatMap((one) => (one.deleted ? one.time : []))).toEqual(deleted);
    const days = Object.values(TestBed.inject(DailyResults).byDay()!);
    expect(days.map((win) => `${win?.day} ${win?.late} ${win?.time}`)).toEqual([
      '2026-12-31 false 400',
      '2026-12-29 true 268',
    ]);
    expect(await TestBed.inject(Log).read((database) => database.getAll('lessons'))).toEqual([
      jasmine.objectContaining({ lesson: 'one' }),
    ]);
  }

  const count = () => TestBed.inject(Log).read((database) => database.count('games'));
  const oldKeys = () =>
    Object.keys(localStorage).filter((key) => /item-(daily$|speed-|lesson)/.test(key));

  beforeEach(() => {
    spyOn(console, 'warn');
    return seed({});
  });
  afterEach(async () => {
    await useBrowser(new MemoryStorage());
    localStorage.clear();
  });

  it('knows the best run and the best average of five, whatever is deleted and brought back', async () => {
    const times = fc.array(fc.integer({ min: 100, max: 9000 }), {
      minLength: 5,
      maxLength: 130,
      size: 'max',
    });
    await fc.assert(
      fc.asyncProperty(times, fc.array(fc.nat(), { maxLength: 6 }), async (all, toggled) => {
        await seed({});
        const [runs, log, wins] = [await visit(), TestBed.inject(Log), all.map(run)];
        await log.restore(wins.slice(0, -3));
        for (const win of wins.slice(-3)) await log.add(win);
        for (const place of toggled.map((number) => number % wins.length)) {
          await log.add((wins[place] = { ...wins[place], deleted: !wins[place].deleted }));
        }
        // An older backup brings no deleted run back.
        await log.restore(all.map(run));
        await renderApp();
        const counted = wins.filter(({ deleted }) => !deleted);
        const averages = counted.map(
          (_, at) => averageOf(counted.slice(at, at + 5), 5) ?? Infinity,
        );
        expect(runs().bestAverage ?? Infinity).toBe(Math.min(...averages));
        expect(runs().fastest.at(0)?.time ?? Infinity).toBe(
          Math.min(...counted.map(({ time }) => time)),
        );
      }),
      { seed: 34, numRuns: 6 },
    );
  }, 60_000);

  it('gives back the records that localStorage has lost', async () => {
    await seed({ games: sample.games });
    await visit();
    expect(TestBed.inject(HanoiRecords).all()['AA>CC']).toEqual({ time: 66, moves: 3 });
  });

  it('gives back a record from the last minute, which a crash has taken from localStorage', async () => {
    const win = (time: number, at: number): Win => ({ ...run(time, at), mode: 'classic' });
    await visit();
    TestBed.inject(HanoiRecords).merge({ 'AA>CC': { time: 900, moves: 3 } });
    for (const entry of [win(900, 1e6), win(500, 9e6), win(700, 9e6 + 59_000)])
      await TestBed.inject(Log).add(entry);
    await visit();
    expect(TestBed.inject(HanoiRecords).all()['AA>CC']).toEqual({ time: 500, moves: 3 });
  });

  it('erases again what a crash brings back after Close, but not a win that came later', async () => {
    await seed(sample);
    await visit();
    TestBed.inject(GameService).start();
    await renderApp();
    const onDisk = { ...localStorage };
    TestBed.inject(GameService).close();
    await TestBed.inject(Log).add(run(900, 1));
    await useBrowser(storage);
    Object.assign(localStorage, onDisk);
    const runs = await visit();
    expect([
      TestBed.inject(GameService).moveCount(),
      localStorage.getItem('hanoi:item-program-python'),
    ]).toEqual([0, null]);
    expect(runs().listed.map(({ time }) => time)).toEqual([900]);
  });

  describe('takes over from 0.3', () => {
    it('all that was finished, each game once, and removes the old forms', async () => {
      await seed(sample);
      await expectSample(await visit());
      expect([await count(), oldKeys(), TestBed.inject(GameService).moveCount()]).toEqual([
        10,
        [],
        2,
      ]);
    });

    it('the same again after a crash has brought the old forms back', async () => {
      await seed(sample);
      await visit();
      Object.assign(localStorage, sample.localStorage);
      await expectSample(await visit());
      expect(await count()).toBe(10);
    });

    it('results that have no game, and joins them with the games of a later Restore', async () => {
      await seed({ localStorage: sample.localStorage });
      const runs = await visit();
      await expectSample(runs);
      await TestBed.inject(Backups).restore(new Blob([JSON.stringify(backup)]));
      await renderApp();
      await expectSample(runs);
      expect(await count()).toBe(10);
    });

    it('a backup', async () => {
      const runs = await visit();
      await TestBed.inject(Backups).restore(new Blob([JSON.stringify(backup)]));
      await renderApp();
      await expectSample(runs, []);
    });

    it('a daily win whose result found no room', async () => {
      await seed({ games: sample.games });
      await visit();
      expect(TestBed.inject(DailyResults).byDay()?.['2026-12-29']?.late).toBeTrue();
    });

    it('a copy that is newer than localStorage', async () => {
      const stale = { 'hanoi-stamp': '1', 'hanoi:item-program-python': item({ code: 'old' }) };
      await seed({ ...sample, localStorage: stale });
      await expectSample(await visit());
      expect(localStorage.getItem('hanoi:item-program-python')).toContain('# mine');
    });

    it('the sittings in a newer copy', async () => {
      await seed({ ...sample, localStorage: { 'hanoi-stamp': '1' } });
      await openApp('/set?puzzles=A-C,AA-CC', storage);
      const sittings = TestBed.inject(SavedSittings);
      await sittings.loaded;
      const listed = sittings
        .all()
        .map(({ sitting }) => [sitting.participant, doneCountOf(sitting)]);
      expect(listed.sort()).toEqual([
        ['Ana', 2],
        ['Bo', 1],
      ]);
    });

    it('a Close that a crash undid, whatever the clock said', async () => {
      await seed({ localStorage: sample.localStorage, copy: { stamp: 1, entries: {} } });
      const runs = await visit();
      expect([runs().listed, TestBed.inject(HanoiRecords).all()]).toEqual([[], {}]);
    });

    it('a best average from before the last 100, and makes up none from the runs around it', async () => {
      const older = [
        oldRun(100, 1),
        oldRun(110, 2),
        oldRun(120, 3),
        { ...oldRun(700, 4), average: 650 },
      ];
      const recent = Array.from({ length: 100 }, (_, at) => oldRun(900, 10 + at));
      await seed({ localStorage: { 'hanoi:item-speed-runs': item([...older, ...recent]) } });
      const runs = await visit();
      expect([runs().bestAverage, runs().fastest[0].time]).toEqual([650, 100]);
    });

    it('and shows it all, with the old forms in place, while IndexedDB is full', async () => {
      await seed(sample);
      const original = Reflect.get(IDBObjectStore.prototype, 'put');
      const put = spyOn(IDBObjectStore.prototype, 'put').and.callFake(function (
        this: IDBObjectStore,
        ...given
      ) {
        if (this.name === 'games') throw new DOMException('Full', 'QuotaExceededError');
        return original.apply(this, given);
      });
      const runs = await visit();
      expect([runs().recent.length, oldKeys().length, TestBed.inject(Log).isFailing()]).toEqual([
        6,
        4,
        true,
      ]);
      put.and.callThrough();
      await expectSample(await visit());
    });

    it('what a tab of 0.3 finishes later', async () => {
      await seed(sample);
      const runs = await visit();
      const [key, newValue] = ['hanoi:item-speed-runs', item([oldRun(77, 2e12)])];
      Object.assign(localStorage, {
        [key]: newValue,
        'hanoi:item-unfiled': item([run(77, 2e12 - 1)]),
      });
      dispatchEvent(new StorageEvent('storage', { key, newValue }));
      await renderApp();
      expect([runs().recent.length, runs().fastest[0].time, await count()]).toEqual([7, 77, 11]);
    });
  });
});
