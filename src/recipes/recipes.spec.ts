import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import type { Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { GameService, HanoiDialogs, provideHanoi } from 'ngx-hanoi';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { withVariants } from 'ngx-hanoi/variants';
import { Classroom } from './analysis';
import { Notebook } from './capability';
import { Pancakes } from './custom-layout';
import { Kiosk } from './custom-storage';
import { BreakRoom } from './minimal';
import { DiceGame } from './move-method';
import { AppComponent, AppModule } from './ng-module';
import { Exam } from './no-help';
import { Cafe } from './own-results';
import { SteppingStones } from './own-rule';
import { Arcade } from './own-service';
import { german } from './translation';
import { FourPegs } from './variants';

async function render(component: Type<unknown>) {
  const fixture = TestBed.createComponent(component);
  const game = await TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
  const find = (selector: string): HTMLElement => fixture.nativeElement.querySelector(selector);
  return { fixture, game, find };
}

describe('the recipe for', () => {
  it('a minimal embed plays', async () => {
    const { game } = await render(BreakRoom);
    await game.press('start');
    await game.move('AB');
    expect(await game.getPosition()).toBe('AAAB');
  });

  it('variants plays on a fourth peg', async () => {
    const { game } = await render(FourPegs);
    await game.press('start');
    await game.type('ad');
    expect(await game.getPosition()).toBe('AAAAD');
  });

  it('an NgModule app takes its options and hears the win', async () => {
    TestBed.configureTestingModule({ imports: [AppModule] });
    const { game, find } = await render(AppComponent);
    await game.press('start');
    await game.type('ac121323');
    expect(find('output').textContent).toBe('3');
  });

  it('a custom layout plays by keys, with its own disks and colours', async () => {
    const { game, find } = await render(Pancakes);
    await game.press('start');
    await game.type('ac');
    expect(find('h2').textContent).toBe('1 flips');
    expect(await game.getLog()).toEqual(['1 Disk 1: A → C']);
    expect(find('[data-on="C"] .pancake').textContent).toBe('1');
    expect(getComputedStyle(find('[data-peg]'), '::before').backgroundColor).toBe(
      'rgb(160, 82, 45)',
    );
  });

  it('a new move method is refused, logged and counted like any other', async () => {
    const { game, find } = await render(DiceGame);
    find('button').click();
    expect(await game.getStatus()).toBe('Press Start first.');
    await game.press('start');
    find('button').click();
    expect(await game.getLog()).toEqual([jasmine.stringMatching(/^1 Disk 1: A → [BC]$/)]);
  });

  it('a new move method keeps to any rules', async () => {
    const providers = [provideHanoi({}, withVariants())];
    TestBed.overrideComponent(DiceGame, { set: { providers } });
    const { fixture, find } = await render(DiceGame);
    const game = fixture.debugElement.injector.get(GameService);
    game.newGame({ puzzle: { start: 'DDD', goal: 'CCC', rules: { pegs: 4, rule: 'cyclic' } } });
    game.start();
    find('button').click();
    expect<string>(game.position()).toBe('DDA');
  });

  it('the review and the map shows both', async () => {
    const { fixture, game, find } = await render(Classroom);
    await game.press('start');
    await game.move('AC');
    expect(find('hanoi-live-map .path').getAttribute('d')).toMatch(/^M[^L]+L[^L]+$/);
    const closed = fixture.debugElement.injector.get(HanoiDialogs).showReview();
    while (!document.querySelector('hanoi-review')) await new Promise(requestAnimationFrame);
    expect(document.querySelector('hanoi-review')!.textContent).toContain(
      '1 move, and no mistakes.',
    );
    fixture.destroy();
    await closed;
  });

  it('a capability hears each win with its moves, which a new game leaves alone', async () => {
    const { game, find } = await render(Notebook);
    await game.press('start');
    await game.move('AB', 'AC', 'BC');
    await game.answer('play-again');
    await game.press('start');
    await game.move('AC', 'CB', 'AC', 'BC');
    expect(find('output').textContent).toBe('AB AC BC; AC CB AC BC');
  });

  it('a rule of your own refuses by any input, in its own words', async () => {
    const { game } = await render(SteppingStones);
    await game.press('start');
    for (const jump of [() => game.move('AC'), () => game.type('ac'), () => game.drag('A', 'C')]) {
      await game.move('AB', 'BA');
      await jump();
      expect([await game.getStatus(), await game.getPosition()]).toEqual([
        'Disks must stop at B.',
        'AAAA',
      ]);
    }
    expect([await game.has('undo'), await game.has('hint')]).toEqual([true, false]);
  });

  it('no help has no buttons for it, and no Ctrl+Z', async () => {
    const { game, find } = await render(Exam);
    await game.press('start');
    await game.move('AC');
    const undo = new KeyboardEvent('keydown', { key: 'z', ctrlKey: true, bubbles: true });
    find('[data-peg]').dispatchEvent(undo);
    expect(await game.getPosition()).toBe('AAAC');
    for (const button of ['undo', 'redo', 'hint', 'step', 'auto-solve'] as const) {
      expect(await game.has(button))
        .withContext(button)
        .toBeFalse();
    }
  });

  it('results of your own open in place of ours, and close with a new game', async () => {
    const { game } = await render(Cafe);
    await game.press('start');
    await game.move('AB', 'AC', 'BC');
    expect(await (await game.getDialog()).getText()).toContain('3 moves win a coffee');
    document.querySelector<HTMLElement>('app-prize button')!.click();
    while (document.querySelector('app-prize')) await new Promise(requestAnimationFrame);
    expect(await game.getPosition()).toBe('AA');
  });

  it('a GameService of your own plays the board', async () => {
    const { game } = await render(Arcade);
    await game.press('start');
    await game.move('AB', 'AB');
    expect([await game.getPosition(), await game.getLabel('start')]).toEqual(['AAAA', 'Start']);
  });

  it('custom storage plays on where that storage is blocked', async () => {
    spyOnProperty(window, 'sessionStorage').and.throwError('Blocked');
    const { game } = await render(Kiosk);
    await game.press('start');
    await game.move('AC');
    expect(await game.getPosition()).toBe('AAAC');
  });

  it('a translation rewords buttons and messages', async () => {
    TestBed.configureTestingModule({ providers: [german] });
    const { game } = await render(BreakRoom);
    expect(await game.getLabel('start')).toBe('Los');
    await game.press('start');
    await game.move('AC');
    expect(await game.getStatus()).toBe('Scheibe 1 von A nach C gelegt.');
  });

  it('custom storage saves there and nowhere else', async () => {
    sessionStorage.clear();
    const first = await render(Kiosk);
    await first.game.press('start');
    await first.game.move('AC');
    first.fixture.destroy();
    expect([sessionStorage.length, localStorage.length]).toEqual([1, 0]);
    expect(await (await render(Kiosk)).game.getPosition()).toBe('AAAC');
  });
});
