import { LiveAnnouncer } from '@angular/cdk/a11y';
import { TestBed } from '@angular/core/testing';
import type { RouterTestingHarness } from '@angular/router/testing';
import { csvParse } from 'd3-dsv';
import { HanoiDialogs } from 'ngx-hanoi';
import { seeded } from 'ngx-hanoi/core';
import { useFakeTime } from '../../../test-support/fake-time';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openApp } from '../../../test-support/open-app';
import { settle } from '../../../test-support/open-game';
import released from '../../../test-support/saves/browser-7567ffa.json';
import sample from '../../../test-support/saves/sitting-version-1.json';
import several from '../../../test-support/saves/sittings-version-1.json';
import type { PuzzleSet } from '../puzzle-set';
import { parseSet } from '../set-link';
import { SavedSittings } from './saved-sittings';
import { newSitting } from './sitting';
import { SittingDatabase } from './sitting-database';

const SAMPLE_SET = 'order=shuffled&puzzles=AAA-CCC,cyclic-AA-CC,practice-AA-CC';

describe('taking a set', () => {
  const time = useFakeTime();
  let storage: MemoryStorage;
  let router: RouterTestingHarness;
  let arrival: NavigationTimingType;
  let writes: jasmine.Spy[];

  const page = (): HTMLElement => router.fixture.nativeElement;
  const textOf = (id: string) => page().querySelector(`[data-testid=${id}]`)?.textContent.trim();
  const disks = () => page().querySelectorAll('[data-disk]').length;
  const buttonIn = (scope: Element, name: string) =>
    [...scope.querySelectorAll('button')].find((one) => one.textContent.trim() === name);
  const button = (name: string) => buttonIn(page(), name);
  const listed = () => [...page().querySelectorAll('[data-testid=sitting]')];
  const rowOf = (name: string) => listed().find((one) => one.textContent.includes(name))!;

  async function render() {
    for (let round = 0; round < 4; round++) {
      await settle();
      TestBed.tick();
      // IndexedDB ignores the fake clock, so wait for it.
      await TestBed.inject(SavedSittings).loaded;
      await Promise.allSettled(
        writes.flatMap((spy) => spy.calls.all()).map((call) => call.returnValue),
      );
    }
    TestBed.tick();
  }
  async function visit(query: string, type: NavigationTimingType = 'navigate') {
    arrival = type;
    router = await openApp(`/set?${query}`, storage);
    await render();
  }
  async function press(...names: string[]) {
    for (const name of names) {
      button(name)!.click();
      await render();
    }
  }
  async function begin(query: string, name = 'Ann') {
    await visit(query);
    const field = page().querySelector('input')!;
    field.value = name;
    field.dispatchEvent(new Event('input'));
    await press('Begin');
  }
  /** Types each move after 100 ms. */
  async function play(moves: string) {
    for (const move of moves.split(' ')) {
      time.pass(100);
      for (const key of move)
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    }
    await render();
  }
  async function download(scope: Element = page()) {
    buttonIn(scope, 'Download results')!.click();
    await render();
    const file = (URL.createObjectURL as jasmine.Spy).calls.mostRecent().args[0] as File;
    return { name: file.name, rows: [...csvParse(await file.text())] };
  }
  const row = (cells: Record<string, string>) => jasmine.objectContaining(cells);

  beforeEach(() => {
    storage = new MemoryStorage();
    spyOn(performance, 'getEntriesByType').and.callFake(() => [
      { type: arrival } as PerformanceNavigationTiming,
    ]);
    writes = (['add', 'erase'] as const).map((name) =>
      spyOn(SittingDatabase.prototype, name).and.callThrough(),
    );
    spyOn(URL, 'createObjectURL').and.returnValue('blob:results');
    spyOn(HTMLAnchorElement.prototype, 'click');
    spyOnProperty(Event.prototype, 'timeStamp').and.callFake(() => performance.now());
  });

  afterEach(() => sessionStorage.clear());

  it('hides each puzzle until Start and while paused, and times only play', async () => {
    await begin('title=Week 3&puzzles=AA-CC');
    expect([disks(), textOf('progress'), textOf('minimum-moves')]).toEqual([0, '1 of 1', '–']);
    expect(['Hint', 'Undo', 'Reset', 'Close'].filter(button)).toEqual([]);
    time.pass(700);
    await press('Start');
    time.pass(400);
    await play('AC AC CC CB');
    await press('Pause');
    expect(disks()).toBe(0);
    time.pass(900);
    await press('Continue');
    await play('CA AC BC');

    expect(await download()).toEqual({
      name: 'Week-3_Ann.csv',
      rows: [
        row({
          ...{
            participant: 'Ann',
            set: 'Week 3',
            minimum: '3',
            moves: '4',
            solved: '1',
            ended: 'solved',
          },
          ...{
            first_move_ms: '500',
            time_ms: '1100',
            move_times_ms: '500 800 1000 1100',
            move_list: 'AC CB AC BC',
          },
          ...{
            violations: '1',
            help: '',
            spare_moves: '1',
            first_mistake: '1',
            pauses: '1',
            reloads: '0',
          },
        }),
      ],
    });
    expect([...storage.items.keys()].filter((key) => key.startsWith('hanoi:'))).toEqual([]);
  });

  it('ends a trial at a limit or by giving up, and lets the last allowed move win', async () => {
    await begin('move-limit=3&time-limit=1&puzzles=AA-CC,AA-CC,AA-CC,AA-CC');
    await press('Start');
    await play('AB BA AB BA');
    await press('Next', 'Start');
    await play('AB');
    time.pass(900);
    await render();
    await press('Next', 'Start', 'Give up', 'Sure?', 'Next', 'Start');
    await play('AB AC BC');
    expect((await download()).rows).toEqual([
      row({ ended: 'move-limit', moves: '3', solved: '0', pauses: '0' }),
      row({ ended: 'time-limit', moves: '1', time_ms: '1000' }),
      row({ ended: 'gave-up', moves: '0', first_move_ms: '' }),
      row({ ended: 'solved', trial: '4' }),
    ]);
  });

  it('takes two presses in a row to give up, and then does not ask to play on', async () => {
    const announce = spyOn(LiveAnnouncer.prototype, 'announce');
    await begin('puzzles=AA-CC');
    await press('Start', 'Give up');
    await play('AB');
    await press('Give up', 'Sure?');
    expect(announce.calls.mostRecent().args[0]).toBe('You left this puzzle unsolved');
    expect((await download()).rows).toEqual([row({ ended: 'gave-up', moves: '1' })]);
  });

  it('refuses a move that comes after the time limit but before its timer', async () => {
    await begin('time-limit=1&puzzles=A-C');
    await press('Start');
    time.stall(1500);
    await play('AC');
    expect((await download()).rows).toEqual([row({ ended: 'time-limit', moves: '0' })]);
  });

  it('names the help that was used, and counts a move against the rule', async () => {
    await begin('help=hints,undo&hide=minimum,clock&puzzles=cyclic-A-C');
    await press('Start');
    expect([textOf('minimum-moves'), textOf('play-time'), button('Close')]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    await play('AC AB');
    await press('Undo', 'Hint', 'Step', 'Step');
    expect((await download()).rows).toEqual([
      row({ help: 'hint step undo', move_list: 'AB BA AB BC', violations: '1', rule: 'cyclic' }),
    ]);
  });

  it('resumes at the same trial and move after a reload, and notes it', async () => {
    await begin('puzzles=A-C,AAAA-CCCC');
    await press('Start');
    await play('AC');
    await press('Next');
    await visit('puzzles=A-C,AAAA-CCCC', 'reload');
    await press('Start');
    await play('AB AB');
    await visit('puzzles=A-C,AAAA-CCCC', 'reload');
    expect([textOf('progress'), textOf('move-count'), disks()]).toEqual(['2 of 2', '1', 0]);
    await press('Continue');
    await play('AC');
    await press('Give up', 'Sure?');
    expect((await download()).rows).toEqual([
      row({ reloads: '0' }),
      row({ reloads: '2', move_list: 'AB AC', violations: '1' }),
    ]);
  });

  for (const type of ['navigate', 'back_forward'] as const) {
    it(`asks who is there after a visit by ${type}, and after a reload of that`, async () => {
      await begin('puzzles=AA-CC');
      await press('Start');
      await play('AB');
      for (const arrival of [type, 'reload'] as const) {
        await visit('puzzles=AA-CC', arrival);
        expect([textOf('progress'), !!button('Begin')]).toEqual([undefined, true]);
      }
      await press('Go on as Ann', 'Continue');
      await play('AC BC');
      expect((await download()).rows).toEqual([row({ move_list: 'AB AC BC', reloads: '1' })]);
      await visit('puzzles=AA-CC', 'reload');
      expect(page().textContent).toContain('Thank you, Ann');
    });
  }

  it('asks who is there when Back restores the page from memory', async () => {
    await begin('puzzles=AA-CC');
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    await render();
    expect(button('Go on as Ann')).toBeDefined();
  });

  it('keeps every sitting, with its unfinished trial, until someone erases it', async () => {
    await begin('puzzles=AA-CC');
    await press('Start');
    await play('AB');
    await begin('puzzles=AA-CC', 'Bo');
    await press('Start', 'Give up', 'Sure?', 'New participant');
    await press('Results in this browser (2)');
    expect((await download(rowOf('Ann'))).rows).toEqual([
      row({ participant: 'Ann', ended: 'unfinished', moves: '1', reloads: '0' }),
    ]);
    expect((await download(rowOf('Bo'))).rows).toEqual([
      row({ participant: 'Bo', moves: '0', reloads: '0' }),
    ]);

    const ask = spyOn(TestBed.inject(HanoiDialogs), 'open');
    for (const isSure of [false, true]) {
      ask.and.resolveTo(isSure);
      buttonIn(rowOf('Bo'), 'Erase')!.click();
      await render();
      expect(listed().length).toBe(isSure ? 1 : 2);
    }
    await visit('puzzles=AA-CC');
    await press('Results in this browser (1)', 'Go on as Ann');
    expect(textOf('move-count')).toBe('1');
    expect(new Set([...storage.items.keys()].map((key) => key.split(':')[2])).size).toBe(1);
  });

  it('downloads the trial of someone who has left, although nothing could be saved', async () => {
    storage.isFull = true;
    await begin('puzzles=AA-CC');
    await press('Start');
    await play('AB');
    await press('New participant', 'Results in this browser (1)');
    expect((await download()).rows).toEqual([row({ ended: 'unfinished', move_list: 'AB' })]);
  });

  it('lists the samples, newest first, and keeps a damaged sitting aside', async () => {
    const damaged = { 'hanoi-sitting:set_p77g9j:s1:item-sitting': '{"version":1,"val' };
    storage = new MemoryStorage({ ...several, ...sample, ...damaged });
    await visit(SAMPLE_SET);
    expect(page().textContent).toContain('could not be read');
    expect([...storage.items.values()]).toContain('{"version":1,"val');
    await press('Results in this browser (2)');
    const [ana, li] = listed();
    expect((await download(ana)).rows).toEqual([
      row({ participant: 'Ana', sitting: 'smk0y1c4d7e2f', ended: 'unfinished', move_list: 'AB' }),
    ]);
    expect((await download(li)).rows).toEqual([
      row({ participant: '李明', ended: 'solved' }),
      row({ ended: 'unfinished', move_list: 'AB', time_ms: '2400', rule: 'cyclic' }),
    ]);
  });

  it("opens the sample of a sitting under the set's own key", async () => {
    storage = new MemoryStorage(sample);
    await visit(SAMPLE_SET);
    await press('Go on as 李明');
    expect([textOf('progress'), textOf('move-count')]).toEqual(['2 of 3', '1']);
    await press('Continue', 'Give up', 'Sure?', 'Next', 'Start', 'Give up', 'Sure?');
    expect((await download()).rows).toEqual([
      row({
        participant: '李明',
        trial: '3',
        order: '1',
        practice: '1',
        move_times_ms: '900 1350 1730',
      }),
      row({ trial: '2', move_list: 'AB', violations: '1', reloads: '1' }),
      row({ trial: '1', order: '3' }),
    ]);
  });

  describe('in storage', () => {
    const LINK = 'puzzles=A-C,AA-CC';
    const stored = () => JSON.stringify([...storage.items]);
    const blockDatabase = () => spyOn(indexedDB, 'open').and.throwError('Blocked');
    const movesOf = async (name: string) =>
      (await download(rowOf(name))).rows.map((one) => one['move_list']);
    /** Puts back an earlier state of `localStorage`, as a crash does. */
    const rollBack = (items: ReadonlyMap<string, string>) => {
      TestBed.resetTestingModule();
      storage.items.clear();
      items.forEach((text, key) => storage.items.set(key, text));
    };

    it('leaves no ended trial in localStorage, and nothing of a finished sitting', async () => {
      await begin(LINK);
      await press('Start');
      await play('AC');
      await press('Next', 'Start');
      expect(stored()).not.toMatch(/outcome|records/);
      await play('AB AC BC');
      expect([textOf('move-count'), stored()]).toEqual(['3', '[]']);
      await visit(LINK, 'reload');
      expect((await download()).rows.length).toBe(2);
      expect(stored()).toBe('[]');
    });

    it('has each ended trial once, whatever a crash has left of localStorage', async () => {
      const states = [new Map<string, string>()];
      await begin(LINK);
      for (const step of [
        () => press('Start'),
        () => play('AC'),
        () => press('Next', 'Start'),
        () => play('AB'),
        () => play('AC BC'),
      ]) {
        states.push(new Map(storage.items));
        await step();
      }
      for (const state of states) {
        rollBack(state);
        await visit(LINK);
        await press('Results in this browser (1)');
        expect(await movesOf('Ann')).toEqual(['AC', 'AB AC BC']);
      }
    });

    it('moves the sittings of 7567ffa, again if need be, and only once IndexedDB has them', async () => {
      const items = Object.entries(released.localStorage).filter(([key]) => /sitting/.test(key));
      storage = new MemoryStorage(Object.fromEntries(items));
      const expectWhole = async () => {
        await visit(LINK);
        await press('Results in this browser (2)');
        expect([await movesOf('Ana'), await movesOf('Bo')]).toEqual([
          ['AC', 'AB AC BC'],
          ['AC', 'AB'],
        ]);
      };
      const open = blockDatabase();
      await expectWhole();
      expect([...storage.items]).toEqual(items);
      open.and.callThrough();
      for (let run = 0; run < 2; run++) {
        rollBack(new Map(items));
        await expectWhole();
        expect(stored()).not.toMatch(/outcome|Ana/);
      }
      await press('Go on as Bo', 'Continue');
      await play('AC BC');
      expect((await download()).rows[1]).toEqual(row({ move_list: 'AB AC BC', reloads: '1' }));
    });

    it('goes on with no sitting whose earlier trials cannot be read, and says so', async () => {
      await begin(LINK);
      await press('Start');
      await play('AC');
      await press('Next');
      const open = blockDatabase();
      await visit(LINK, 'reload');
      expect(page().textContent).toContain('some may not be listed');
      expect(listed()).toEqual([]);
      open.and.callThrough();
      await visit(LINK);
      expect(listed()[0].textContent).toContain('Ann has done 1 of 2');
    });

    it('keeps ended trials, and stops its warning, where localStorage is full', async () => {
      storage.isFull = true;
      await begin('puzzles=A-C');
      await press('Start');
      expect(textOf('save-warning')).toBeDefined();
      await play('AC');
      expect(textOf('save-warning')).toBeUndefined();
      await visit('puzzles=A-C');
      await press('Results in this browser (1)');
      expect(await movesOf('Ann')).toEqual(['AC']);
    });

    it('goes on with a game that storage has refused, after someone else had the computer', async () => {
      storage.isFull = true;
      await begin('puzzles=AA-CC');
      await press('Start');
      await play('AB');
      await press('New participant', 'Go on as Ann', 'Continue');
      await play('AC BC');
      expect((await download()).rows).toEqual([row({ move_list: 'AB AC BC' })]);
    });
  });

  it('takes the ID from the link, and records values as text, with the inputs and the screen', async () => {
    await visit('puzzles=A-C&keep=cond,n,none&cond=%3D1&n=007&PROLIFIC_PID=p1');
    expect([page().querySelector('input')?.readOnly, !!button('Español')]).toEqual([true, true]);
    await press('Begin', 'Start');
    await play('AB');
    await press(textOf('move-BC')!);
    expect((await download()).rows).toEqual([
      row({
        participant: 'p1',
        cond: "'=1",
        n: '007',
        none: '',
        move_inputs: 'keys button',
        screen_size: `${screen.width}x${screen.height}`,
      }),
    ]);
  });

  it('resumes no sitting for another ID or other values', async () => {
    for (const other of ['cond=a&participant=Bo', 'cond=b&participant=Ann', 'participant=Ann']) {
      storage = new MemoryStorage();
      await begin('puzzles=A-C&keep=cond&cond=a');
      await visit(`puzzles=A-C&keep=cond&${other}`, 'reload');
      expect([!!button('Begin'), listed()]).toEqual([true, []]);
    }
  });

  it("shows a sitting with an ID to that ID's link alone, and offers no New participant", async () => {
    await begin('puzzles=AA-CC', 'Cy');
    await visit('puzzles=AA-CC&participant=R_1');
    await press('Begin', 'Start');
    expect(button('New participant')).toBeUndefined();
    await press('Give up', 'Sure?');
    expect(button('New participant')).toBeUndefined();
    await press('Next');
    expect(button('New participant')).toBeUndefined();

    await visit('puzzles=AA-CC&participant=R_2', 'reload');
    expect(page().textContent).not.toContain('Results in this browser');
    for (const [query, name] of [
      ['', 'Cy'],
      ['&participant=R_1', 'R_1'],
    ]) {
      await visit(`puzzles=AA-CC${query}`);
      await press('Results in this browser (1)');
      expect(listed()[0].textContent).toContain(name);
    }
  });

  it('counts each Go on as in reloads', async () => {
    await begin('puzzles=AA-CC');
    await press('Start', 'New participant', 'Go on as Ann', 'New participant', 'Go on as Ann');
    await press('Give up', 'Sure?');
    expect((await download()).rows).toEqual([row({ reloads: '2' })]);
  });

  it('shows the first page before a sitting is posted to another site', async () => {
    await begin('puzzles=A-C');
    await visit('puzzles=A-C&participant=Ann&parent=https://a.example', 'reload');
    expect(page().textContent).toContain('sends its results to https://a.example, but is not open');
  });

  it('goes without what is switched off, and ends with the code and the link', async () => {
    const query =
      'puzzles=A-C&without=pause,give-up,new-participant,outline&lang=en&completion-code=C1&finish=https://a.example/x?id={participant}';
    await begin(query);
    await press('Start', 'Pause');
    expect([disks(), ['Give up', 'New participant'].filter(button)]).toEqual([2, []]);
    expect(getComputedStyle(button('Pause')!).visibility).toBe('hidden');
    expect(page().querySelector('hanoi-goal-outline')?.checkVisibility()).toBeFalse();
    await play('AC');
    await visit(query);
    expect(button('Español')).toBeUndefined();
    await press('Go on as Ann');
    const link = page().querySelector('a');
    expect([textOf('completion-code'), link?.href, link?.textContent.trim()]).toEqual([
      'C1',
      'https://a.example/x?id=Ann',
      'Finish at a.example',
    ]);
  });

  it('shuffles all but the practice, which comes first', () => {
    const set = parseSet(
      'order=shuffled&puzzles=A-B,practice-A-C,B-A,practice-B-C,C-A',
    ) as PuzzleSet;
    const orders = Array.from({ length: 60 }, (_, seed) =>
      newSitting(set, { id: '', placeholder: '', recorded: [] }, '', seeded(seed)).order.join(''),
    );
    expect([...new Set(orders)].sort()).toEqual([
      '13024',
      '13042',
      '13204',
      '13240',
      '13402',
      '13420',
    ]);
  });

  it('shows a title as text, and names the fault of a broken link', async () => {
    await visit('title=<b>x</b>&puzzles=A-C');
    expect(page().querySelector('h2')?.textContent).toBe('<b>x</b>');
    await press('Begin');
    expect(page().textContent).toContain('Give a name');
    await visit('puzzles=A-C,AA-CX');
    expect(page().textContent).toContain(
      'Puzzle 2, "AA-CX", cannot be played. Each letter must be A, B, or C.',
    );
  });
});
