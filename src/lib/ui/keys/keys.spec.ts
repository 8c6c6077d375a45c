import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { HanoiGame } from 'ngx-hanoi';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { useFakeTime } from '../../../test-support/fake-time';

describe('hanoiKeys', () => {
  useFakeTime();

  async function start() {
    const fixture = TestBed.createComponent(HanoiGame);
    const game = await TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
    await game.press('start');
    const send = (init: KeyboardEventInit) =>
      (fixture.nativeElement as HTMLElement)
        .querySelector('[data-peg]')!
        .dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true }));
    const state = async () => [await game.getPosition(), await game.getMoveCount()];
    return { game, send, state };
  }

  it('plays a Russian layout by the physical keys, and a Latin one by its letters', async () => {
    const { send, state } = await start();
    send({ key: 'ф', code: 'KeyA' });
    send({ key: 'с', code: 'KeyC' });
    send({ key: 'q', code: 'KeyA' });
    send({ key: 'a', code: 'KeyQ' });
    send({ key: 'b', code: 'KeyB' });
    expect(await state()).toEqual(['AABC', 2]);
  });

  it('redoes on Ctrl+Shift+Z in Thai and Arabic layouts', async () => {
    const { game, send, state } = await start();
    await game.type('abac');
    await game.press('undo');
    await game.press('undo');
    for (const key of ['(', '~']) send({ key, code: 'KeyZ', ctrlKey: true, shiftKey: true });
    expect(await state()).toEqual(['AACB', 6]);
  });

  it('clears the departure on the same key, Escape, Pause, Reset and another move', async () => {
    const { game, send, state } = await start();
    const lifted = () => document.querySelector('[aria-pressed=true]')?.getAttribute('data-peg');
    const clearers = [
      () => game.type('a'),
      () => send({ key: 'Escape' }),
      () => game.press('start').then(() => game.press('start')),
      () => game.press('reset').then(() => game.press('start')),
      () => game.move('AB'),
    ];
    for (const clear of clearers) {
      await game.type('a');
      expect(lifted()).toBe('A');
      await clear();
      await game.type('c');
      expect(lifted()).toBe('C');
      await game.type('c');
    }
    expect(await state()).toEqual(['AAAB', 1]);
  });
});
