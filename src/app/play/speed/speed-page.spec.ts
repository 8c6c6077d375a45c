import { TestBed } from '@angular/core/testing';
import { HanoiPreferences, HanoiRecords } from 'ngx-hanoi';
import { solve, tower } from 'ngx-hanoi/core';
import { useFakeTime } from '../../../test-support/fake-time';
import { MemoryStorage } from '../../../test-support/memory-storage';
import { openApp } from '../../../test-support/open-app';
import { settle } from '../../../test-support/open-game';
import sample from '../../../test-support/saves/speed-version-1.json';
import { ActiveMode } from '../../player/mode';
import { RebindDialog } from './rebind-dialog';
import { SpeedKeys } from '../../player/speed/speed-keys';
import { SpeedRuns } from '../../player/speed/speed-runs';

const KEYS: Record<string, string> = { BA: 's', AB: 'd', AC: 'f', CA: 'j', CB: 'k', BC: 'l' };
const THREE_DISKS = 'fdkfslf';

describe('Speed', () => {
  const time = useFakeTime();
  let storage: MemoryStorage;

  const game = () => TestBed.inject(ActiveMode).current().game;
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

  async function render() {
    for (let round = 0; round < 3; round++) {
      await settle();
      TestBed.tick();
    }
  }

  async function open(items?: Record<string, string>) {
    if (items) storage = new MemoryStorage(items);
    await openApp('/speed', storage);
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
    expect(TestBed.inject(SpeedRuns).all().length).toBe(2);
  });

  it('does not count a run that had help', async () => {
    game().markAssisted();
    await type(THREE_DISKS);
    expect([game().phase(), ...read('best-record')]).toEqual(['won', '--:--']);
  });

  it('rebinds a key, refuses conflicts and remembers it', async () => {
    void TestBed.inject(ActiveMode)
      .current()
      .dialogs.open(() => Promise.resolve(RebindDialog));
    while (!document.querySelector('app-rebind-dialog button')) {
      await new Promise((resolve) => requestAnimationFrame(resolve));
      await render();
    }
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
    TestBed.inject(ActiveMode).classic.game.close();
    await type('r');
    expect([...storage.items.keys()]).toEqual([]);
    expect(TestBed.inject(SpeedRuns).all()).toEqual([]);
    expect(TestBed.inject(SpeedKeys).labels().AB).toBe('D');
  });
});
