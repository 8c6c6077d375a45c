import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { HanoiPreferences, HanoiRecords } from 'ngx-hanoi';
import { classicPuzzle, solve } from 'ngx-hanoi/core';
import { fc } from '../../test-support/arbitraries';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openApp, renderApp, shownGame as mode } from '../../test-support/open-app';
import { settle } from '../../test-support/open-game';
import sample from '../../test-support/saves/backup-version-1.json';
import sample2 from '../../test-support/saves/backup-version-2.json';
import historySample from '../../test-support/saves/history-version-1.json';
import type { FinishedGame } from '../profile/log/entries';
import { LanguageChoice } from '../profile/language-choice';
import { Log } from '../profile/log/log';
import { Notices } from '../shared/notices';
import { readBackup, type Backup } from './backup/backup-format';
import { Backups } from './backup/backups';
import { monthOf, weeksOf } from '../play/daily/month';

describe('Progress', () => {
  let storage: MemoryStorage;
  let page: HTMLElement;
  let downloads: Blob[];

  const addGames = (games: unknown[]) => TestBed.inject(Log).restore(games as FinishedGame[]);
  const restored = (added?: number, setAside: string[] = [], leftOut: string[] = []) => {
    const named = (sides: string[]) => sides.map((side) => jasmine.objectContaining({ side }));
    return { added, setAside: named(setAside), leftOut: named(leftOut) };
  };
  const go = (url: string) => TestBed.inject(Router).navigateByUrl(url);
  const all = (selector: string) => [...page.querySelectorAll<HTMLElement>(selector)];
  const textOf = (element: HTMLElement) => element.innerText.replace(/\s+/g, ' ').trim();
  const games = () => all('[data-testid=finished-game]').map(textOf);
  const press = (name: string) =>
    all('button')
      .find((one) => textOf(one) === name)!
      .click();
  const fileOf = (json: unknown) => new File([JSON.stringify(json)], 'backup.json');
  const restore = (json: unknown) => TestBed.inject(Backups).restore(fileOf(json));
  const full = () =>
    spyOn(IDBObjectStore.prototype, 'put').and.throwError(
      new DOMException('Full', 'QuotaExceededError'),
    );

  /** IndexedDB and imports answer on real time. */
  async function until(isDone: () => unknown) {
    for (TestBed.tick(); !(await isDone()); TestBed.tick()) {
      await new Promise((later) => setTimeout(later, 5));
    }
  }

  async function visit(url = '/progress', items: Record<string, string> = {}) {
    Object.entries(items).forEach(([key, value]) => storage.setItem(key, value));
    page = (await openApp(url, storage)).fixture.nativeElement;
    await renderApp();
    await until(() => url !== '/progress' || page.querySelector('app-game-list :is(ul, p)'));
    await until(() => !page.innerText.includes('Loading'));
  }

  async function backUp(): Promise<Backup> {
    await TestBed.inject(Backups).backUp();
    return JSON.parse(await downloads.at(-1)!.text());
  }

  async function filed(): Promise<FinishedGame[]> {
    return (await TestBed.inject(Log).read((database) =>
      database.getAll('games'),
    )) as FinishedGame[];
  }

  function win() {
    const { game } = mode();
    game.reset();
    game.start();
    for (const move of solve(game.position(), game.puzzle().goals[0])) game.move(move, 'keys');
  }

  beforeEach(() => {
    storage = new MemoryStorage({ 'hanoi:settings': '{"version":1,"introSeen":true}' });
    downloads = [];
    spyOn(URL, 'createObjectURL').and.callFake((file) => `blob:${downloads.push(file as Blob)}`);
    spyOn(HTMLAnchorElement.prototype, 'click');
    spyOn(console, 'warn');
  });
  afterEach(() => document.documentElement.removeAttribute('data-theme'));

  describe('the page', () => {
    it('says how to fill it while it is empty', async () => {
      await visit();
      expect(page.innerText).toContain('Nothing here yet');
      expect(all('[data-testid=tower]').map(textOf)).toEqual(['3 Next to try Play']);
    });

    it('shows old records, ladders and the next tower to try', async () => {
      const times = { 'AAAA>CCCC': 12_345, 'AAA>DDD@4-any': 6100 };
      const records = { version: 1, times, moves: { 'AAA>DDD@4-any': 5 } };
      await visit('/progress', { 'hanoi:records': JSON.stringify(records) });
      const rows = all('[data-testid=tower]').map((row) => [
        textOf(row),
        parseInt(row.querySelector('hanoi-stars')!.ariaLabel!),
        row.getAttribute('href'),
      ]);
      expect(rows).toEqual([
        ['4 00:12', 1, '/puzzles?disks=4'],
        ['5 Next to try Play', 0, '/puzzles?disks=5'],
        ['3 5 moves 00:06', 3, '/puzzles?pegs=4&rule=any&disks=3'],
        ['4 Next to try Play', 0, '/puzzles?pegs=4&rule=any&disks=4'],
      ]);
      expect(page.innerText).not.toContain('Nothing here yet');
    });

    it("shows a Speed run's hundredths, and leaves a deleted run out until it is back", async () => {
      await visit('/speed');
      win();
      mode().game.newGame({ disks: 3 });
      win();
      await until(async () => (await filed()).length === 2);
      await visit();
      expect(games()[0]).toMatch(/ \d\.\d\d\b/);
      const run = (await filed())[1];
      await TestBed.inject(Log).add({ ...run, deleted: true });
      await until(() => games().length === 1);
      expect(page.innerText).not.toContain('Speed, 3 disks');
      expect(textOf(all('[data-testid=game-count]')[0])).toBe('1 game');
      expect((await backUp()).games.length).toBe(1);
      await TestBed.inject(Log).add({ ...run, deleted: false });
      await until(() => games().length === 2);
    });

    it("backs up the saved language, and not one that is only this tab's", async () => {
      await visit('/progress', { 'hanoi:language': 'zh' });
      TestBed.inject(LanguageChoice).chooseForTab('es');
      expect((await backUp()).settings.language).toBe('zh');
    });

    it("keeps a challenge's run in progress out of a backup", async () => {
      await visit(
        '/speed?challenge=vfm13e&disks=4&moves=013045013243013&times=0-5-6-4-5-3-5-5-4-1q-4-3-5-3-5',
      );
      mode().game.move({ from: 'A', to: 'B' });
      mode().game.pause();
      expect((await backUp()).saves).toEqual({});
    });

    it('offers a backup where the browser may delete it all, once there is something to lose', async () => {
      const persisted = spyOn(navigator.storage, 'persisted').and.resolveTo(false);
      await visit();
      expect(page.innerText).not.toContain('may delete');
      await addGames(Array.from({ length: 9 }, (_, at) => ({ ...sample.games[0], at })));
      await renderApp();
      expect(page.innerText).not.toContain('may delete');
      await addGames([sample.games[0]]);
      await until(() => page.innerText.includes('may delete'));
      press('Save a backup');
      await until(() => downloads.length);
      persisted.and.resolveTo(true);
      await visit();
      expect(page.innerText).not.toContain('may delete');
    });

    it('links each past day to its puzzle, and no day to come', async () => {
      await visit();
      expect(all('td a').length).toBe(new Date().getDate());
      all('[aria-label="Previous month"]')[0].click();
      TestBed.tick();
      expect(all('td a')[0].getAttribute('href')).toMatch(/^\/daily\?date=\d{4}-\d\d-01$/);
    });

    it('lays every month out in whole weeks', () => {
      const months = fc.integer({ min: 0, max: 600 }).map((later) => monthOf('2000-01-31', later));
      fc.assert(
        fc.property(months, fc.constantFrom(0, 1), (month, firstWeekday) => {
          const weeks = weeksOf(month, firstWeekday);
          const length = (Date.parse(monthOf(month, 1)) - Date.parse(month)) / 86_400_000;
          expect(weeks.flat().filter((day) => monthOf(day) === month).length).toBe(length);
          expect(weeks.every(([day]) => new Date(day).getUTCDay() === firstWeekday)).toBeTrue();
        }),
        { seed: 14 },
      );
    });

    it('pages through the games, newest first', async () => {
      const [game] = sample.games as unknown as FinishedGame[];
      await visit();
      await addGames(Array.from({ length: 21 }, (_, at) => ({ ...game, at, time: at * 60_000 })));
      await visit();
      expect([games().length, games()[0]]).toEqual([20, jasmine.stringContaining('20:00')]);
      press('Older');
      await until(() => games().length === 1);
      expect(page.innerText).toContain('21–21 of 21');
    });
  });

  describe('the history', () => {
    it('opens the sample, and files the game that waited', async () => {
      await visit();
      await addGames(historySample.games);
      await visit('/progress', historySample.items);
      await until(() => !storage.getItem('hanoi:item-unfiled')!.includes('pegs'));
      await until(() => games().length === 3);
      expect(games()).toEqual(
        [/Classic, 2 disks.*With help/, /One way round, 2 disks.*9 moves/, /3 disks.*00:04/].map(
          (text) => jasmine.stringMatching(text),
        ),
      );
      expect((await filed()).length).toBe(3);
    });

    it('keeps the rules of a win, and an Undo that goes against them', async () => {
      await visit('/puzzles?disks=2&rule=cyclic');
      await until(() => mode().game.puzzle().rules);
      const { game } = mode();
      game.start();
      game.move({ from: 'A', to: 'B' }, 'drag');
      game.undo();
      for (const move of game.engine().solve(game.position())) game.move(move, 'drag');
      await until(async () => (await filed()).length === 1);
      const { puzzle, pegs, inputs } = sample.games[1];
      expect<unknown>((await backUp()).games).toEqual([
        jasmine.objectContaining({ mode: 'puzzles', puzzle, pegs, inputs }),
      ]);
    });

    it('warns while IndexedDB is full, and files the games once it has room', async () => {
      const put = full();
      await visit('/');
      win();
      await until(() => TestBed.inject(Notices).current()?.kind === 'history');
      await go('/progress');
      await until(() => games().length === 1);
      expect(page.innerText).toContain('its storage is blocked or full');
      expect((await backUp()).games.length).toBe(1);

      put.and.callThrough();
      win();
      await until(() => !page.innerText.includes('blocked or full'));
      expect((await filed()).length).toBe(2);
    });

    it('is erased by Close, with a win that was on its way', async () => {
      await visit('/');
      win();
      await until(async () => (await filed()).length === 1);
      win();
      mode().game.close();
      expect(await filed()).toEqual([]);
      expect(storage.length).toBe(0);
    });

    it('is exported as CSV', async () => {
      await visit();
      await restore(sample);
      press('Export CSV');
      await until(() => downloads.length);
      expect((await downloads[0].text()).split('\r\n').slice(0, 3)).toEqual([
        'finished_at,mode,disks,pegs,rule,start,goal,moves,minimum,time_ms,stars,help,day',
        '2026-12-20T10:00:00.000Z,classic,3,3,any,AAA,CCC,7,7,4200,3,0,',
        '2026-12-21T10:00:00.000Z,puzzles,2,3,cyclic,AA,CC,9,7,4500,2,0,',
      ]);
    });
  });

  describe('Restore', () => {
    /** Whether a backup has all that an older one had. Its results and runs may now be games. */
    function expectAllOf(old: typeof sample | typeof sample2, backup: Backup) {
      const { settings, records, saves, speedKeys, games, daily, speedRuns } = old;
      expect<unknown>(backup).toEqual(
        jasmine.objectContaining({
          settings,
          records: jasmine.objectContaining(records),
          saves,
          speedKeys,
        }),
      );
      const results = [
        ...games,
        ...Object.entries(daily).map(([day, { time, late }]) => ({ day, time, late })),
        ...speedRuns.map(({ time }) => ({ mode: 'speed', time })),
      ];
      for (const result of results)
        expect<unknown>([...backup.games, ...backup.results]).toContain(
          jasmine.objectContaining(result),
        );
    }

    it('takes in all of the sample of version 2, and then its own backup', async () => {
      await visit();
      await restore(sample2);
      const backup = await backUp();
      expectAllOf(sample2, backup);
      expect<unknown>([backup.replaced, backup.dailyStarts]).toEqual([
        sample2.replaced,
        sample2.dailyStarts,
      ]);
      storage = new MemoryStorage();
      await visit();
      await restore(backup);
      expect(await backUp()).toEqual(backup);
    });

    it('carries a saved item that it knows nothing of', async () => {
      const text = '{"version":7,"value":"mine"}';
      await visit('/progress', { 'hanoi:item-new': text });
      const backup = await backUp();
      storage = new MemoryStorage();
      await visit();
      await restore(backup);
      expect(storage.getItem('hanoi:item-new')).toBe(text);
    });

    it("keeps the backup's game when another puzzle's moves begin alike, or says that it could not", async () => {
      await visit();
      const { game, replaced } = mode();
      const play = (disks: number) => {
        game.newGame({ disks });
        game.start();
        game.move({ from: 'A', to: 'C' });
        game.move({ from: 'A', to: 'B' });
      };
      play(3);
      await settle();
      expect<unknown>(await restore(sample)).toEqual(restored(3, ['classic']));
      replaced.bringBack();
      expect<string>(game.position()).toBe('AAABC');
      [6, 7].forEach(play);
      await settle();
      expect<unknown>(await restore(sample)).toEqual(restored(0, [], ['classic']));
    });

    it('takes in all of the sample, and twice gives the same as once', async () => {
      await visit();
      expect<unknown>(await restore(sample)).toEqual(restored(3));
      const once = await backUp();
      expectAllOf(sample, once);
      expect<unknown>(await restore(sample)).toEqual(restored(0));
      expect<unknown>(await backUp()).toEqual(once);
      expect(TestBed.inject(Router).url).toBe('/progress');
    });

    it('names the game that it set aside', async () => {
      await visit();
      mode().game.start();
      mode().game.move({ from: 'A', to: 'B' });
      await settle();
      const files = new DataTransfer();
      files.items.add(fileOf(sample));
      Object.assign(page.querySelector('input[type=file]')!, { files: files.files }).dispatchEvent(
        new Event('change'),
      );
      await until(() => page.innerText.includes('is restored'));
      expect(page.innerText).toContain('in progress there: Classic (5 disks, 2 moves).');
    });

    it('leaves the game of a mode that is not open where that mode finds it', async () => {
      await visit();
      await restore({ ...sample, saves: { speed: sample.saves.classic } });
      await go('/speed');
      await renderApp();
      expect<string>(mode().game.position()).toBe('AAABC');
    });

    it('keeps the better of each record, and the game in progress', async () => {
      await visit();
      const records = TestBed.inject(HanoiRecords);
      records.merge({ 'AAA>CCC': { time: 3000, moves: 9 } });
      mode().game.start();
      mode().game.move({ from: 'A', to: 'B' });
      expect<unknown>(await restore(sample)).toEqual(restored(3, ['classic']));
      expect(records.of(classicPuzzle(3))).toEqual({ time: 3000, moves: 7, stars: 3 });
      expect<string>(mode().game.position()).toBe('AAAB');
      expect(TestBed.inject(HanoiPreferences).speed()).toBe(8);
    });

    it('says when IndexedDB refuses the games, and restores the rest', async () => {
      await visit();
      full();
      expect<unknown>(await restore(sample)).toEqual(restored());
      expect(TestBed.inject(HanoiRecords).all()).toEqual(sample.records);
    });

    const withGame = (change: object) => ({
      ...sample,
      games: [...sample.games, { ...sample.games[1], ...change }],
    });
    const damaged = (place: string) => ({ fault: 'damaged', place });
    for (const [name, json, why] of [
      ['other JSON', [1], { fault: 'foreign' }],
      ['a newer version', { ...sample, version: 4 }, { fault: 'newer' }],
      ['a missing part', { ...sample, games: undefined }, damaged('games')],
      ['a record of no puzzle', { ...sample, records: { X: { time: 1 } } }, damaged('records.X')],
      ['a move against the rule', withGame({ inputs: [['drag', 9]] }), damaged('games.3')],
      ['a wrong count', withGame({ moveCount: 8 }), damaged('games.3')],
      ['no puzzle', withGame({ puzzle: null }), damaged('games.3.puzzle')],
      [
        'rules in Classic',
        { ...sample, saves: { classic: sample.saves.puzzles } },
        damaged('saves'),
      ],
    ] as const) {
      it(`changes nothing for a file with ${name}`, async () => {
        await visit();
        const before = new Map(storage.items);
        expect<unknown>(await restore(json)).toEqual(why);
        expect([storage.items, await filed()]).toEqual([before, []]);
      });
    }

    it('says that a file is too large, with the limit', async () => {
      const file = fileOf(sample);
      spyOnProperty(file, 'size').and.returnValue(500_000_001);
      expect(await readBackup(file)).toEqual({ fault: 'too-large', megabytes: 500 });
    });

    it('refuses a file that is cut short anywhere', async () => {
      const file = fileOf(sample);
      await fc.assert(
        fc.asyncProperty(fc.integer({ min: 30, max: file.size - 1 }), async (size) => {
          expect(await readBackup(file.slice(0, size))).toEqual({ fault: 'broken' });
        }),
        { seed: 14, numRuns: 25 },
      );
    });
  });
});
