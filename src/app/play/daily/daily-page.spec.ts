import { Clipboard } from '@angular/cdk/clipboard';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { createComponent, EnvironmentInjector, Injector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { MAT_DIALOG_DATA, MatDialogRef } from '@angular/material/dialog';
import { NavigationEnd, Router } from '@angular/router';
import type { RouterTestingHarness } from '@angular/router/testing';
import { HanoiPreferences, HanoiRecords } from 'ngx-hanoi';
import { dailyPuzzle, puzzleId, solve } from 'ngx-hanoi/core';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { filter, firstValueFrom } from 'rxjs';
import { installClock } from '../../../test-support/fake-time';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openApp, renderApp as render, shownGame as mode } from '../../../test-support/open-app';
import modesSample from '../../../test-support/saves/modes-version-1.json';
import puzzleSample from '../../../test-support/saves/puzzle-version-1.json';
import { Backups } from '../../progress/backup/backups';
import { dateOf } from '../../profile/days';
import { DAY } from './daily-game';
import { resultsOf } from './streak';
import type { Win } from '../../profile/log/entries';
import { Log } from '../../profile/log/log';
import { DailyResults } from './daily-results';
import { Today } from './today';
import { DailySummary } from './daily-summary';

describe('Daily', () => {
  let storage: MemoryStorage;
  let router: RouterTestingHarness;

  const page = (): HTMLElement => router.fixture.nativeElement;
  const textOf = (selector: string) => page().querySelector(selector)?.textContent.trim();
  const streak = () => textOf('[data-testid=streak]');
  const hasDot = () => !!page().querySelector('nav .waiting');
  const day = () => mode().injector.get(DAY);
  const puzzleOf = (date: string) => dailyPuzzle(dateOf(date));
  const results = () => TestBed.inject(DailyResults).byDay()!;
  const button = (name: string) =>
    [...page().querySelectorAll('button')].find((one) => one.textContent.trim() === name)!;

  async function visit(time: string, url = '/daily') {
    jasmine.clock().mockDate(new Date(time));
    router = await openApp(url, storage);
    await render();
  }

  async function go(to: string | HTMLElement) {
    const { events } = TestBed.inject(Router);
    const arrived = firstValueFrom(events.pipe(filter((event) => event instanceof NavigationEnd)));
    if (typeof to === 'string') void TestBed.inject(Router).navigateByUrl(to);
    else to.click();
    await arrived;
    await render();
  }

  async function passTo(time: string) {
    jasmine.clock().mockDate(new Date(time));
    TestBed.inject(Today).refresh();
    await render();
  }

  async function play(count = Infinity) {
    const { game } = mode();
    game.start();
    const moves = [...solve(game.position(), game.puzzle().goals[0])];
    for (const move of moves.slice(0, count)) game.move(move);
    await render();
  }

  beforeEach(() => {
    storage = new MemoryStorage({ 'hanoi:settings': '{"version":1,"introSeen":true}' });
    installClock();
  });
  afterEach(() => jasmine.clock().uninstall());

  it('gives each date the puzzle that it has always had', () => {
    const days = ['2026-03-29', '2026-12-25', '2027-01-01', '2028-02-29'];
    expect(days.map((day) => puzzleId(puzzleOf(day)))).toEqual([
      'ACCBC>CACCA',
      'CABCA>AACAC',
      'CCCAC>BCBBB',
      'BBCAC>CBCAB',
    ]);
  });

  it('shows no disk, goal or move before Start or while paused', async () => {
    const shown = () => [
      page().querySelectorAll('[data-disk]').length,
      /disks? \d/i.test(page().textContent),
    ];
    await visit('2027-01-01T09:00');
    expect([textOf('h2'), ...shown()]).toEqual(['Friday 1 January', 0, false]);
    await play(2);
    expect(shown()).toEqual([10, true]);
    mode().game.pause();
    await render();
    expect(shown()).toEqual([0, false]);
  });

  it('takes the first win without help for the result, and then drops the dot', async () => {
    await visit('2027-01-01T09:00');
    mode().solver.showHint();
    await play();
    expect([hasDot(), streak(), results()]).toEqual([true, '0', {}]);

    mode().game.reset();
    await play(2);
    mode().game.undo();
    await play();
    const first = results()['2027-01-01']!;
    expect([hasDot(), streak(), first.moveCount - first.minimumMoves]).toEqual([false, '1', 2]);

    await passTo('2027-01-01T09:05');
    mode().game.reset();
    await play();
    expect(results()).toEqual({ '2027-01-01': first });
  });

  describe('a won board', () => {
    const boards = () =>
      [...storage.items.keys()].flatMap((key) => /-(\d\d):game$/.exec(key)?.[1] ?? []).sort();
    const visitDay = (date: string) => visit('2027-01-09T09:00', `/daily?date=2027-01-${date}`);
    const untilRemoved = async (date: string) => {
      while (boards().includes(date)) await navigator.locks.query();
      await render();
    };

    it('leaves localStorage when another day opens, and comes back from the log', async () => {
      await visitDay('02');
      await play(2);
      await visitDay('03');
      await play();
      const won = mode().game.snapshot();
      await visitDay('04');
      await untilRemoved('03');
      expect(boards()).toEqual(['02', '04']);
      await visitDay('03');
      await untilRemoved('04');
      expect([mode().game.phase(), mode().game.snapshot()]).toEqual(['won', won]);
      expect(await TestBed.inject(Log).read((database) => database.count('games'))).toBe(1);
    });

    it('takes the place of an unstarted board, but not of one that another window shows', async () => {
      await visitDay('03');
      await play();
      mode().game.reset();
      await visitDay('03');
      while (mode().game.phase() !== 'won') await render();
      mode().game.reset();
      await visit('2027-01-09T09:00', '/');
      storage.setItem(
        'hanoi:side-daily-2027-01-04:game',
        storage.getItem('hanoi:side-daily-2027-01-03:game')!,
      );
      await navigator.locks.request('hanoi:daily-2027-01-03', { mode: 'shared' }, async () => {
        await go('/daily?date=2027-01-03');
        await untilRemoved('04');
      });
      expect(mode().game.phase()).toBe('ready');
    });

    it('stays while the log cannot be stored', async () => {
      spyOn(console, 'warn');
      spyOn(indexedDB, 'open').and.throwError('Blocked');
      await visitDay('03');
      await play();
      await visitDay('04');
      await visitDay('05');
      await untilRemoved('04');
      expect(boards()).toEqual(['03', '05']);
    });
  });

  it('says why the log is empty during a pause', async () => {
    await visit('2027-01-09T09:00');
    await play(2);
    mode().game.pause();
    await render();
    expect(textOf('hanoi-move-log .frame')).toBe('Paused');
  });

  it('counts a game that runs over midnight for its own day', async () => {
    await visit('2027-01-01T23:59');
    await play(2);
    await visit('2027-01-02T00:01');
    await play();
    expect([textOf('h2'), streak(), hasDot()]).toEqual(['Friday 1 January', '1', true]);
    await go(button("Today's puzzle"));
    await play();
    expect([textOf('h2'), streak(), hasDot()]).toEqual(['Saturday 2 January', '2', false]);
  });

  it('turns to the new day at midnight, but not under a win of the last minutes', async () => {
    await visit('2026-12-31T23:59');
    await passTo('2027-01-01T00:00');
    expect(textOf('h2')).toBe('Friday 1 January');
    await passTo('2027-01-01T23:59');
    await play();
    await passTo('2027-01-02T00:00');
    expect([textOf('h2'), mode().game.phase()]).toEqual(['Friday 1 January', 'won']);
    await passTo('2027-01-03T00:00');
    await go('/daily');
    expect([textOf('h2'), streak()]).toEqual(['Sunday 3 January', '0']);
  });

  /** Plays the day's puzzle at each moment, with the device set to that place. */
  async function travel(...stops: [moment: string, timeZone: string][]) {
    let timeZone = 'UTC';
    const parts = (moment: Date) =>
      moment.toLocaleDateString('en-CA', { timeZone }).split('-').map(Number);
    for (const [index, getter] of (['getFullYear', 'getMonth', 'getDate'] as const).entries()) {
      spyOn(Date.prototype, getter).and.callFake(function (this: Date) {
        return parts(this)[index] - Number(getter === 'getMonth');
      });
    }
    const seen = [];
    for (const [moment, place] of stops) {
      timeZone = place;
      await visit(moment);
      await play();
      seen.push(`${TestBed.inject(Today).day()}: ${streak()}`);
    }
    return seen;
  }

  it('follows the local date over the date line, in both directions', async () => {
    const seen = await travel(
      ['2027-01-01T20:00Z', 'Pacific/Honolulu'],
      ['2027-01-01T21:00Z', 'Pacific/Auckland'],
      ['2027-01-01T22:00Z', 'Pacific/Honolulu'],
      ['2027-01-04T09:59Z', 'Pacific/Honolulu'],
    );
    expect(seen).toEqual(['2027-01-01: 1', '2027-01-02: 2', '2027-01-01: 2', '2027-01-03: 3']);
  });

  it('keeps a streak over a day of 23 hours', async () => {
    const seen = await travel(
      ['2027-03-27T22:59Z', 'Europe/Berlin'],
      ['2027-03-27T23:10Z', 'Europe/Berlin'],
      ['2027-03-28T22:00Z', 'Europe/Berlin'],
    );
    expect(seen).toEqual(['2027-03-27: 1', '2027-03-28: 2', '2027-03-29: 3']);
  });

  it('counts a day of 25 hours once', async () => {
    const seen = await travel(
      ['2027-10-30T22:00Z', 'Europe/Berlin'],
      ['2027-10-31T22:59Z', 'Europe/Berlin'],
      ['2027-11-01T22:59Z', 'Europe/Berlin'],
    );
    expect(seen).toEqual(['2027-10-31: 1', '2027-10-31: 1', '2027-11-01: 2']);
  });

  it("brings every day's unfinished game back by itself", async () => {
    const shown = () => [textOf('h2'), mode().game.moveCount()];
    await visit('2026-12-29T09:00');
    await play(6);
    await go('/daily?date=2026-12-25');
    await play(1);
    await go('/daily');
    expect(shown()).toEqual(['Tuesday 29 December', 6]);
    await visit('2026-12-29T09:05', '/daily?date=2026-12-25');
    expect(shown()).toEqual(['Friday 25 December', 1]);
    await visit('2027-01-03T09:00');
    expect(shown()).toEqual(['Sunday 3 January', 0]);
    await go('/daily?date=2026-12-29');
    expect(shown()).toEqual(['Tuesday 29 December', 6]);
  });

  it("says that yesterday's game can save the streak, until it no longer can", async () => {
    const shown = () => [textOf('h2'), streak(), !!textOf('[data-testid=pending-day]')];
    await visit('2026-12-30T09:00');
    await play();
    await visit('2026-12-31T09:00');
    await play(2);
    await visit('2027-01-01T09:00');
    expect(shown()).toEqual(['Thursday 31 December', '1', true]);
    await go('/daily?date=2027-01-01');
    await play();
    expect(shown()).toEqual(['Friday 1 January', '2', true]);
    await visit('2027-01-02T09:00');
    expect(shown()).toEqual(['Saturday 2 January', '1', false]);
  });

  it("counts yesterday's puzzle after a Reset and another Start", async () => {
    await visit('2026-12-31T09:00');
    await play(2);
    await visit('2027-01-01T09:00');
    mode().game.reset();
    await play();
    expect([results()['2026-12-31']?.late, streak()]).toEqual([false, '1']);
  });

  it('shows no streak of 0 beside a game that can still begin one', async () => {
    await visit('2026-12-31T09:00');
    await play(2);
    await visit('2027-01-01T09:00');
    expect([streak(), !!textOf('[data-testid=pending-day]')]).toEqual([undefined, true]);
  });

  for (const version of [1, 3]) {
    it(`counts a game from a backup of version ${version} that is restored the next day`, async () => {
      const files: Blob[] = [];
      spyOn(URL, 'createObjectURL').and.callFake((file) => `blob:${files.push(file as Blob)}`);
      spyOn(HTMLAnchorElement.prototype, 'click');
      await visit('2026-12-30T09:00');
      await play();
      await visit('2026-12-31T23:00');
      await play(3);
      await TestBed.inject(Backups).backUp();
      const backup = JSON.parse(await files[0].text());
      const undated = {
        version,
        saves: { daily: backup.saves['daily-2026-12-31'] },
        dailyStarts: undefined,
      };

      storage = new MemoryStorage({ 'hanoi:settings': '{"version":1,"introSeen":true}' });
      await visit('2027-01-01T09:00', '/');
      await TestBed.inject(Backups).restore(
        new Blob([JSON.stringify({ ...backup, ...(version === 1 && undated) })]),
      );
      await go('/daily');
      expect([textOf('h2'), mode().game.moveCount()]).toEqual(['Thursday 31 December', 3]);
      await play();
      expect(streak()).toBe('2');
    });
  }

  it('gives each of two games that were saved without a date its day', async () => {
    const { start, goals } = puzzleOf('2026-12-25');
    const past = { ...JSON.parse(modesSample['hanoi:side-daily:game']), start, goals };
    past.lastPage.pegs = 'AB';
    storage = new MemoryStorage({
      ...modesSample,
      'hanoi:side-daily:replaced': JSON.stringify(past),
    });
    for (const date of ['2026-12-25', '2027-01-01']) {
      await visit('2027-01-01T09:00', `/daily?date=${date}`);
      expect(mode().game.moveCount()).withContext(date).toBe(1);
    }
    expect([...storage.items.keys()].filter((key) => key.includes('side-daily:'))).toEqual([]);
  });

  it('plays a past day without mending the streak, and no day to come', async () => {
    await visit('2027-01-02T09:00', '/daily?date=2027-01-01');
    await play();
    expect([results()['2027-01-01']?.late, streak(), hasDot()]).toEqual([true, '0', true]);
    for (const date of ['2027-01-05', '2027-02-30', 'soon']) {
      await visit('2027-01-02T09:00', `/daily?date=${date}`);
      expect(textOf('h2')).withContext(date).toBe('Saturday 2 January');
    }
  });

  it('opens a day once it has begun at UTC+14, and until then says that it is not out', async () => {
    const shown = () => [day(), textOf('[role=alert]')];
    await visit('2027-01-02T09:59Z', '/daily?date=2027-01-03');
    const today = TestBed.inject(Today).day();
    expect(shown()).toEqual([today, 'The puzzle of 3 January 2027 is not out yet.']);
    await go('/daily?date=9999-12-31');
    expect(shown()).toEqual([today, 'The puzzle of 31 December 9999 is not out yet.']);
    await go('/daily');
    expect(shown()).toEqual([today, undefined]);
    await visit('2027-01-02T10:00Z', '/daily?date=2027-01-03');
    expect(shown()).toEqual(['2027-01-03', undefined]);
  });

  for (const [isTodayPlayed, expected] of [
    [true, ['1/1', '2/2', '3/3']],
    [false, ['1/1', '1/1', '1/1']],
  ] as const) {
    it(`counts tomorrow's win only from tomorrow, with today played: ${isTodayPlayed}`, async () => {
      const seen: string[] = [];
      const look = () => seen.push(Object.values(TestBed.inject(DailyResults).streak()!).join('/'));
      await visit('2027-01-01T23:00');
      await play();
      await visit('2027-01-02T23:59', '/daily?date=2027-01-03');
      await play();
      look();
      await go('/daily');
      if (isTodayPlayed) await play();
      look();
      await visit('2027-01-03T00:01');
      look();
      expect([seen, hasDot()]).toEqual([[...expected], false]);
    });
  }

  it('says in the results what a win is worth, and which result is shared', async () => {
    const summary = () => {
      const environmentInjector = TestBed.inject(EnvironmentInjector);
      const elementInjector = Injector.create({
        parent: mode().injector,
        providers: [
          { provide: MAT_DIALOG_DATA, useValue: mode().game.snapshot() },
          { provide: MatDialogRef, useValue: {} },
        ],
      });
      const view = createComponent(DailySummary, { environmentInjector, elementInjector });
      view.changeDetectorRef.detectChanges();
      const text = (view.location.nativeElement as HTMLElement).querySelector('p')!.textContent;
      view.destroy();
      mode().game.reset();
      return text.replace(/\s+/g, ' ').trim();
    };
    await visit('2027-01-01T23:59', '/daily?date=2027-01-02');
    mode().solver.showHint();
    await play();
    expect(summary()).toBe('The day is still open: win without help to get its result.');
    await play();
    expect(summary()).toBe('It counts for your streak when its day comes.');
    const first = `your first result: ${results()['2027-01-02']?.moveCount} moves in 00:00.`;
    await play(2);
    mode().game.undo();
    await play();
    expect(summary()).toContain(first);
    mode().solver.showHint();
    await play();
    expect(summary()).toContain(first);
  });

  it('shares the date, stars, moves, time and a link with no solution', async () => {
    const share = jasmine.createSpy('share').and.resolveTo();
    Object.defineProperty(navigator, 'share', { value: share, configurable: true });
    storage = new MemoryStorage(modesSample);
    await visit('2027-01-01T09:00', '/daily?date=2026-12-31');
    while (!button('Share')) await render();
    button('Share').click();
    Reflect.deleteProperty(navigator, 'share');
    const copy = spyOn(TestBed.inject(Clipboard), 'copy').and.returnValue(true);
    button('Copy').click();
    expect(copy).toHaveBeenCalledOnceWith(share.calls.first().args[0].text);
    expect(share.calls.first().args[0].text.split('\n')).toEqual([
      'Tower of Hanoi, 2026-12-31',
      '★★☆ 29 moves in 00:48',
      `${location.origin}/daily/?date=2026-12-31`,
    ]);
  });

  it('takes for the result a win that was on time, and else the first', () => {
    const wins = [true, false, false, true].map(
      (late, at) => ({ day: '2026-12-31', late, at }) as Win,
    );
    expect(resultsOf(wins)).toEqual({ '2026-12-31': wins[1] });
  });

  it("puts yesterday's game in the address, so that Back and Play return to it", async () => {
    await visit('2026-12-31T09:00');
    await play(2);
    await visit('2027-01-01T09:00');
    expect(TestBed.inject(Router).url).toBe('/daily?date=2026-12-31');
    const { game } = mode();
    await go('/progress');
    page().querySelector<HTMLElement>('[aria-label="Previous month"]')!.click();
    await render();
    expect(page().querySelector('td .unfinished')?.ariaLabel).toMatch(
      /31 December 2026: unfinished/,
    );
    await go(page().querySelector<HTMLElement>('header nav a')!);
    expect([day(), mode().game.moveCount(), mode().game === game]).toEqual([
      '2026-12-31',
      2,
      false,
    ]);
  });

  it('has a game outlast its page while storage is full, and saves it once there is room', async () => {
    await visit('2027-01-01T09:00');
    storage.isFull = true;
    await play(3);
    for (const url of ['/daily?date=2026-12-25', '/speed', '/daily', '/', '/daily']) await go(url);
    expect([mode().game.moveCount(), !!textOf('[data-testid=save-warning]')]).toEqual([3, true]);
    await go('/');
    storage.isFull = false;
    mode().game.start();
    await render();
    await visit('2027-01-01T09:00');
    expect(mode().game.moveCount()).toBe(3);
  });

  it('opens what the first release with modes saved, and Close erases it', async () => {
    storage = new MemoryStorage(modesSample);
    await visit('2027-01-02T00:10');
    const { game } = mode();
    expect([game.position() as string, game.playTime()]).toEqual(['CCCAB', 4000]);
    expect(TestBed.inject(HanoiPreferences).hideClock()).toBeTrue();
    expect(textOf('[data-testid=play-time]')).toBeUndefined();
    expect(TestBed.inject(HanoiRecords).all()['AAA>CCC']).toEqual({ time: 4000, moves: 9 });
    await play();
    expect(streak()).toBe('2');
    game.close();
    await render();
    expect([storage.length, hasDot()]).toEqual([0, true]);
  });

  it('leaves in Classic a daily puzzle that was saved before there were modes', async () => {
    storage = new MemoryStorage({ ...puzzleSample, ...Object.fromEntries(storage.items) });
    await visit('2027-01-01T09:00');
    await visit('2027-01-01T09:00', '/');
    const game = await TestbedHarnessEnvironment.harnessForFixture(
      router.fixture,
      HanoiGameHarness,
    );
    expect([
      await game.getPosition(),
      await game.getPlayTime(),
      await game.getBestRecord(),
    ]).toEqual(['CCCAB', '00:04', '01:01']);
  });
});
