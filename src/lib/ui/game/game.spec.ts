import { LiveAnnouncer } from '@angular/cdk/a11y';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { TestBed } from '@angular/core/testing';
import { GameService, HanoiGame, HanoiPreferences, HanoiSolver } from 'ngx-hanoi';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { useFakeTime } from '../../../test-support/fake-time';
import { settle } from '../../../test-support/open-game';

describe('hanoi-game', () => {
  const time = useFakeTime();

  async function render() {
    const fixture = TestBed.createComponent(HanoiGame);
    const game = await TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
    const element: HTMLElement = fixture.nativeElement;
    return { game, element, injector: fixture.debugElement.injector };
  }

  it('has one button for Start, Pause and Continue, and for Play again after a win', async () => {
    const { game } = await render();
    await game.press('remove-disk');
    await game.press('remove-disk');
    const labels = [];
    for (let press = 0; press < 3; press++) {
      labels.push([await game.getLabel('start'), await game.isDisabled('move-AB')]);
      await game.press('start');
    }
    expect(labels).toEqual([
      ['Start', true],
      ['Pause', false],
      ['Continue', true],
    ]);
    await game.move('AB', 'AC', 'BC');
    expect([await game.getLabel('start'), await game.isDisabled('move-CA')]).toEqual([
      'Play again',
      true,
    ]);
    await game.press('start');
    expect(await game.getLabel('start')).toBe('Start');
  });

  it('keeps the radio buttons in step with the count, and locks both until Reset', async () => {
    const { game } = await render();
    const shown = async () => [await game.getDifficulty(), await game.getMinimumMoves()];
    expect(await shown()).toEqual(['Easy', 15]);
    await game.press('add-disk');
    expect(await shown()).toEqual([null, 31]);
    await game.press('add-disk');
    expect(await shown()).toEqual(['Middle', 63]);
    await game.press('start');
    await game.press('add-disk');
    await game.selectDifficulty('Difficult');
    expect(await shown()).toEqual(['Middle', 63]);
    await game.press('reset');
    await game.selectDifficulty('Difficult');
    expect(await game.getPosition()).toBe('AAAAAAAA');
  });

  it('asks after a win for Play again, and not for a choice that is locked', async () => {
    const { game } = await render();
    await game.press('remove-disk');
    await game.press('remove-disk');
    await game.press('start');
    await game.move('AB', 'AC', 'BC');
    await game.type('ca');
    expect(await game.getStatus()).toBe('This game is won. Press Play again for a new one.');
  });

  it('marks a game as assisted while its clock is hidden', async () => {
    const { game, element, injector } = await render();
    injector.get(HanoiPreferences).set({ hideClock: true });
    await game.press('hint');
    expect(element.querySelector('hanoi-readouts div')?.textContent).toBe('Assisted--:--');
  });

  it('refuses each click during Auto-Solve once', async () => {
    const { game, element, injector } = await render();
    await game.press('auto-solve');
    const events: string[] = [];
    injector.get(GameService).events$.subscribe(({ type }) => events.push(type));
    const peg = element.querySelector('[data-peg=A]')!;
    for (const type of ['pointerdown', 'click', 'pointerdown', 'click']) {
      peg.dispatchEvent(new PointerEvent(type, { detail: 1 }));
    }
    expect(events).toEqual(['refused', 'refused']);
  });

  it('says why a move was refused', async () => {
    const { game } = await render();
    await game.type('a');
    expect(await game.getStatus()).toBe('Press Start first.');
    await game.press('start');
    await game.move('BC');
    expect(await game.getStatus()).toBe('Peg B is empty.');
    await game.move('AB', 'AB');
    expect(await game.getStatus()).toBe('Disk 2 cannot go on disk 1.');
  });

  it('logs the newest move first, with reversals in braces', async () => {
    const { game } = await render();
    await game.press('start');
    await game.move('AB', 'AC');
    await game.press('undo');
    expect(await game.getLog()).toEqual([
      '3 {Disk 2: C → A}',
      '2 {Disk 2: A → C}',
      '1 Disk 1: A → B',
    ]);
  });

  it('shows hours from an hour on', async () => {
    const { game } = await render();
    expect([await game.getPlayTime(), await game.getBestRecord()]).toEqual(['00:00', '--:--']);
    await game.press('start');
    time.stall(3_598_000);
    time.pass(1000);
    expect(await game.getPlayTime()).toBe('59:59');
    time.pass(1000);
    expect(await game.getPlayTime()).toBe('1:00:00');
  });

  it('stops Auto-Solve on Reset', async () => {
    const { game } = await render();
    await game.press('auto-solve');
    time.pass(1200);
    expect(await game.getMoveCount()).toBeGreaterThan(0);
    await game.press('reset');
    time.pass(3000);
    expect([await game.getPosition(), await game.getMoveCount()]).toEqual(['AAAA', 0]);
    expect(await game.getLabel('auto-solve')).toBe('Start Auto-Solve');
  });

  it('explains a hint', async () => {
    const { game } = await render();
    await game.press('hint');
    expect(await game.getStatus()).toBe(
      'Move disk 1 from A to B. Disk 4 goes to C, so 3 to B, so 2 to C, so 1 to B. 15 moves left.',
    );
  });

  it('announces moves, refusals and the win, but not the moves of Auto-Solve', async () => {
    const announce = spyOn(TestBed.inject(LiveAnnouncer), 'announce');
    const { game, injector } = await render();
    await game.press('start');
    await game.move('AB', 'CA');
    injector.get(HanoiSolver).start();
    await game.getStatus();
    while (injector.get(GameService).phase() !== 'won') {
      await settle();
      time.pass(100);
    }
    await game.getStatus();
    expect(announce.calls.allArgs().flat().slice(1)).toEqual([
      'Disk 1 moved from A to B.',
      'Peg C is empty.',
      'Auto-Solve is playing the shortest way.',
      'You won in 15 moves, the fewest possible!',
    ]);
  });
});
