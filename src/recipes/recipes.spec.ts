import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import type { Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { HanoiDialogs } from 'ngx-hanoi';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { Classroom } from './analysis';
import { Pancakes } from './custom-layout';
import { Kiosk } from './custom-storage';
import { BreakRoom } from './minimal';
import { DiceGame } from './move-method';
import { AppComponent, AppModule } from './ng-module';
import { german } from './translation';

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
    expect(find('[data-peg="C"] .pancake').textContent).toBe('1');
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
