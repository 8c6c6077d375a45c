import { Clipboard } from '@angular/cdk/clipboard';
import { TestBed } from '@angular/core/testing';
import { Router } from '@angular/router';
import { GameService, HanoiPreferences, HanoiRecords } from 'ngx-hanoi';
import { solve, tower } from 'ngx-hanoi/core';
import { useFakeTime } from '../../../test-support/fake-time';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openApp, renderApp as render, shownGame } from '../../../test-support/open-app';
import sample from '../../../test-support/saves/speed-version-1.json';
import { RebindDialog } from './rebind-dialog';
import { SpeedGame } from './speed-game';
import { SpeedKeys } from './speed-keys';

const KEYS: Record<string, string> = { BA: 's', AB: 'd', AC: 'f', CA: 'j', CB: 'k', BC: 'l' };
const THREE_DISKS = 'fdkfslf';

describe('Speed', () => {
  const time = useFakeTime();
  let storage: MemoryStorage;

  const game = () => shownGame().game;
  const runs = () => shownGame().injector.get(SpeedGame).runs()!.recent;
  const played = () =>
    game()
      .history()
      .map(({ from, to }) => from + to);
  const textOf = (selector: string) => document.querySelector(selector)?.textContent.trim();
  const read = (...ids: string[]) => ids.map((id) => textOf(`[data-testid=${id}]`));
  const splits = () =>
    [...document.querySelectorAll('[data-testid=split]')].map((row) =>
      [...row.querySelectorAll('td')].map((cell) => cell.textContent).join(' '),
    );

  async function open(items?: Record<string, string>, url = '/speed') {
    if (items) storage = new MemoryStorage(items);
    await openApp(url, storage);
    await render();
  }

  /** Sends a key whose time stamp is `age` milliseconds old. */
  function send(key: string, init: KeyboardEventInit = {}, type = 'keydown', age = 0) {
    const code = `Key${key.toUpperCase()}`;
    const event = new KeyboardEvent(type, { key, code, bubbles: true, cancelable: true, ...init });
    Object.defineProperty(event, 'timeStamp', { value: performance.now() - age });
    (document.activeElement ?? document.body).dispatchEvent(event);
  }

  async function type(keys: string, gap = 100) {
    for (const key of keys) {
      time.stall(gap);
      send(key);
    }
    await render();
  }

  async function press(name: string, within = 'app-run-result') {
    const buttons = [...document.querySelectorAll<HTMLElement>(`${within} :is(a, button)`)];
    buttons.find((button) => button.textContent.trim() === name)!.click();
    await render();
  }

  async function until(selector: string) {
    while (!document.querySelector(selector)) {
      await new Promise((resolve) => requestAnimationFrame(resolve));
      await render();
    }
  }

  /** The gap after each key. */
  async function gapsOf(keys: string, gap: number) {
    const gaps = [];
    for (const key of keys) gaps.push(await type(key, gap).then(() => read('gap')[0]));
    return gaps.join(' ');
  }

  beforeEach(() => open({ 'hanoi:side-speed:settings': '{"version":1,"disks":3}' }));

  it('starts the clock at the first move, and shows it run in hundredths', async () => {
    time.pass(300);
    await type('f');
    expect(read('play-time')).toEqual(['0.00']);
    time.pass(1500);
    await render();
    expect(read('play-time', 'best-record', 'gap')).toEqual(['1.50', '--:--', '–']);
  });

  it("keeps a win apart from Classic's records, and interrupts nothing", async () => {
    await type(`fdr${THREE_DISKS}`, 455);
    time.pass(1000);
    await render();
    expect(read('play-time', 'best-record', 'pace')).toEqual(['2.73', '2.73', '2.6']);
    expect(textOf('app-run-result [role=status]')).toBe('A new record: 2.73.');
    expect(TestBed.inject(HanoiRecords).all()).toEqual({});
    expect(document.querySelector('.cdk-overlay-pane, hanoi-tools')).toBeNull();
    await type('r');
    expect(read('play-time', 'move-count', 'best-record')).toEqual(['0.00', '0', '2.73']);
  });

  it('counts overlapping presses in order at 100 moves a second, however late it hears them', async () => {
    game().newGame({ disks: 8 });
    const moves = [...solve(tower(8, 'A'), tower(8, 'C'))].map(({ from, to }) => from + to);
    time.stall(5000);
    moves.forEach((move, index) => {
      send(KEYS[move], {}, 'keydown', 5000 - index * 10);
      if (index > 0) send(KEYS[moves[index - 1]], {}, 'keyup', 4995 - index * 10);
    });
    await render();
    expect(played()).toEqual(moves);
    expect(read('play-time')).toEqual(['2.54']);
  });

  it('knows keys by their place, and takes letter pairs too', async () => {
    send('а', { code: 'KeyF' });
    send('a', { code: 'KeyD' });
    await type('cb');
    send('r', { code: 'KeyS' });
    expect(played()).toEqual(['AC', 'AB', 'CB', 'BA']);
  });

  it('leaves alone held keys, shortcuts, and all keys when they are turned off', async () => {
    await type('f');
    send('d', { repeat: true });
    send('r', { ctrlKey: true });
    TestBed.inject(HanoiPreferences).set({ letterKeys: false });
    await type('dr');
    expect(played()).toEqual(['AC']);
    expect(document.querySelector('kbd')).toBeNull();
  });

  it('races the best run at each split, and takes a split back from a disk that leaves', async () => {
    await type(`${THREE_DISKS}r`);
    await type('fdkf', 50);
    expect(splits()).toEqual(['0.30 0.15 −0.15', '0.50 – –', '0.60 – –']);
    await type('j', 50);
    expect(splits()[0]).toBe('0.30 – –');
    await type('fslf', 120);
    expect(splits()).toEqual(['0.30 0.32 +0.02', '0.50 0.56 +0.06', '0.60 0.68 +0.08']);
    expect([...read('gap'), textOf('h2')]).toEqual(['+0.08', 'Finished']);
    expect(textOf('app-run-result [role=status]')).toContain('0.08 behind your best');
  });

  it('compares a record with the one that it beat, also after a reload', async () => {
    await type(`${THREE_DISKS}r`);
    await type(THREE_DISKS, 80);
    await open();
    expect([...read('gap', 'best-record'), textOf('h2')]).toEqual([
      '−0.12',
      '0.48',
      'A new record',
    ]);
    expect(runs().length).toBe(2);
  });

  it('gives the gap at every move by the distance that is left, whoever strays', async () => {
    // The rival loses two moves after its second: it comes nearer at 0, 100, 400, 500…
    await type('fdsdkfslfr');
    expect(await gapsOf(THREE_DISKS, 110)).toBe('+0.00 +0.01 −0.18 −0.17 −0.16 −0.15 −0.14');
    await type('r');
    expect(await gapsOf('fdsdk', 110)).toBe('+0.00 +0.00 +0.22 +0.22 +0.22');
  });

  it('races a run that has only splits as if it went evenly between them', async () => {
    await open(sample);
    await type('r');
    // The best is home at 1300, 2250 and 2720.
    expect(await gapsOf('fgkfslf', 400)).toBe('+0.00 −0.03 −0.06 −0.10 −0.17 −0.25 −0.32');
  });

  it("runs the rival's marker with the clock, and hides it with the clock", async () => {
    const marker = () => document.querySelector<HTMLElement>('[data-testid=rival]')!;
    const moves = () => (parseFloat(marker().style.transform.split('(')[1]) * 7) / 100;
    await type(`${THREE_DISKS}r`, 268);
    expect([...read('rival-time'), moves()]).toEqual(['1.60', 0]);
    await type('f');
    for (const expected of [2.5, 4, 5.5, 7, 7]) {
      time.pass(402);
      await render();
      expect(moves()).toBeCloseTo(expected);
    }
    TestBed.inject(HanoiPreferences).set({ hideClock: true });
    await render();
    expect([getComputedStyle(marker()).visibility, ...read('gap')]).toEqual(['hidden', '–']);
  });

  it('names a stall that most runs have, and not one that a single run has', async () => {
    game().newGame({ disks: 4 });
    for (let run = 0; run < 12; run++) {
      for (const [index, key] of [...'rdfldjkdflsjldfl'].entries()) {
        const stall = (index === 10 && run % 3 ? 600 : 0) + (index === 4 && run === 5 ? 9000 : 0);
        time.stall(100 + 10 * index + stall);
        send(key);
      }
    }
    await render();
    const slowest = [...document.querySelectorAll<HTMLElement>('[data-testid=slowest] li')];
    expect(slowest.map((item) => item.innerText)).toEqual([
      'Move 10 0.80',
      'Move 15 0.25',
      'Move 14 0.24',
    ]);
    expect(document.querySelectorAll('[data-testid=move-bar]').length).toBe(15);
    expect(textOf('[data-testid=move-bar]:nth-of-type(10)')).toBe('Move 10: 0.80. Best run: 0.20.');
  });

  it('deletes a run from the record and the averages, and brings it back after a reload', async () => {
    for (const gap of [100, 200, 300, 400, 50]) await type(`r${THREE_DISKS}`, gap);
    const figures = () => [...read('best-record', 'ao5', 'best-ao5'), textOf('h2')];
    const ids = runs().map(({ id }) => id);
    await press('Delete run');
    await open();
    expect(figures()).toEqual(['0.60', '--:--', '--:--', 'Deleted']);
    await press('Bring it back');
    expect(figures()).toEqual(['0.30', '1.20', '1.20', 'A new record']);
    expect(runs().map(({ id }) => id)).toEqual(ids);
  });

  it('charts twelve runs after one of thirteen is deleted, and sends or reviews any of them', async () => {
    for (let run = 0; run < 13; run++) await type(`r${THREE_DISKS}`, 100 + 10 * run);
    await press('Delete run');
    expect(textOf('app-move-bars .median')).toBe('Median of 12');
    expect(
      [...document.querySelectorAll('[data-testid=last-five] dd')]
        .map((cell) => cell.textContent)
        .join(' '),
    ).toBe('1.02 1.08 1.14 1.20 1.26');

    const copy = spyOn(TestBed.inject(Clipboard), 'copy').and.returnValue(true);
    const inOldest = (name: string) =>
      document.querySelector<HTMLElement>(`[data-testid=run]:last-child [aria-label="${name}"]`)!;
    await press('Your runs', 'footer');
    await until('[data-testid=run]');
    inOldest('Challenge a friend').click();
    expect(copy.calls.mostRecent().args[0]).toContain('times=0-a-a-a-a-a-a');
    inOldest('Review').click();
    await until('[data-testid=shared-review]');
    expect(textOf('[data-testid=shared-review]')).toContain('Your run of');
  });

  describe('a challenge', () => {
    const own = { 'hanoi:side-speed:settings': '{"version":1,"disks":5}' };
    let link: string;

    async function copyLink() {
      const copy = spyOn(TestBed.inject(Clipboard), 'copy').and.returnValue(true);
      await press('Challenge a friend');
      return `/speed${new URL(copy.calls.mostRecent().args[0]).search}`;
    }

    beforeEach(async () => {
      await type('fdsdkfslf');
      link = await copyLink();
      await open(own);
    });

    it("changes nothing that is saved, and leaves the friend's own run as it was", async () => {
      await type('fd');
      game().pause();
      await render();
      const saved = new Map(storage.items);
      await open(undefined, link);
      expect([textOf('h2'), ...read('rival-time', 'minimum-moves')]).toEqual([
        'Beat 0.80',
        '0.80',
        '7',
      ]);
      expect(storage.items).toEqual(saved);
      await type('frfrfdk');
      await open(undefined, link);
      expect(played()).toEqual(['AC', 'AB', 'CB']);
      await press('Leave the challenge', 'hanoi-layout');
      await until('hanoi-disk-stepper');
      expect([game().disks(), ...played()]).toEqual([5, 'AC', 'AB']);
    });

    it('says who won, counts the run and offers it back', async () => {
      await open(undefined, link);
      const verdicts = [];
      for (const gap of [200, 134, 100]) {
        verdicts.push(await type(`r${THREE_DISKS}`, gap).then(() => textOf('h2')));
      }
      expect(verdicts).toEqual(['Your friend won by 0.40', 'A tie', 'You won by 0.20']);
      expect(runs().length).toBe(3);
      await open({}, await copyLink());
      expect(textOf('h2')).toBe('Beat 0.60');
    });

    it('leaves localStorage once it is won and another opens, and comes back from the log', async () => {
      const boards = () =>
        [...storage.items.keys()].filter((key) => /challenge-.*:game$/.test(key));
      await open(undefined, link);
      await type(THREE_DISKS);
      const other = await copyLink();
      expect(boards().length).toBe(1);
      await open(undefined, other);
      while (boards().length > 0) await navigator.locks.query();
      await open(undefined, link);
      await until('[data-testid=stars]');
      expect([textOf('h2'), runs().length]).toEqual(['You won by 0.20', 1]);
      expect(textOf('app-run-result [role=status]')).toBe('');
    });

    it('is what Copy link copies, and has no New game', async () => {
      await open(undefined, link);
      const copy = spyOn(TestBed.inject(Clipboard), 'copy').and.returnValue(true);
      await press('Game', 'header');
      await until('[role=menuitem]');
      expect(textOf('[role=menu]')).not.toContain('New game');
      await press('Copy link', '[role=menu]');
      expect(`/speed${new URL(copy.calls.mostRecent().args[0]).search}`).toBe(link);
    });

    it('says so when its link is damaged', async () => {
      await open(undefined, link.slice(0, -1));
      await until('app-message-dialog');
      expect(textOf('#message-text')).toContain('damaged');
      expect([TestBed.inject(Router).url, game().disks()]).toEqual(['/speed', 5]);
    });

    it('is refused for a run that is too long for a link', async () => {
      game().newGame({ disks: 3 });
      await type('ds'.repeat(1000) + THREE_DISKS, 10);
      await press('Challenge a friend');
      await until('app-message-dialog');
      expect(textOf('#message-text')).toContain('up to 2,000 moves');
    });
  });

  it('does not count a run that had help', async () => {
    game().markAssisted();
    await type(THREE_DISKS);
    expect([game().phase(), ...read('best-record')]).toEqual(['won', '--:--']);
  });

  it('rebinds a key, refuses conflicts and remembers it', async () => {
    void shownGame().dialogs.open(() => Promise.resolve(RebindDialog));
    await until('app-rebind-dialog button');
    document.querySelector<HTMLElement>('app-rebind-dialog button')!.click();
    const notes: unknown[] = [];
    for (const key of ['f', 'r', 'c', 'Enter', 'g']) {
      send(key);
      await render();
      notes.push(textOf('app-rebind-dialog [role=status]'));
    }
    expect(notes).toEqual([
      'F already plays A→C. Press another key.',
      'R starts a new run. Press another key.',
      'C names a peg. Press another key.',
      'That key cannot be used. Press a letter, digit, sign or arrow.',
      'G now plays A→B.',
    ]);
    expect(played()).toEqual([]);

    await open();
    await type('d');
    expect(played()).toEqual([]);
    await type('g');
    expect([...played(), textOf('[data-testid=move-AB] kbd')]).toEqual(['AB', 'G']);
  });

  it('opens the sample of version 1', async () => {
    await open(sample);
    expect(read('play-time', 'best-record', 'ao5', 'ao12', 'gap')).toEqual([
      '1.20',
      '2.72',
      '3.16',
      '--:--',
      '−0.20',
    ]);
    expect(document.querySelectorAll('app-speed-chart circle').length).toBe(5);
    expect(TestBed.inject(SpeedKeys).labels().AB).toBe('G');
  });

  it('is erased by Close', async () => {
    await open(sample);
    TestBed.inject(GameService).close();
    await type('r');
    expect([...storage.items.keys()]).toEqual([]);
    expect(runs()).toEqual([]);
    expect(TestBed.inject(SpeedKeys).labels().AB).toBe('D');
  });
});
