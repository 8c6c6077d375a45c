import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { Component, inject, signal, viewChild, type Type } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import {
  GameService,
  HANOI_STORAGE,
  HanoiGame,
  HanoiIntl,
  HanoiModule,
  provideHanoi,
} from 'ngx-hanoi';
import { HanoiGameHarness } from 'ngx-hanoi/testing';
import { MemoryStorage } from '../../../test-support/memory-storage';

@Component({
  imports: [HanoiGame],
  template: `
    <hanoi-game [storageKey]="leftKey" />
    <hanoi-game disks="3" [storageKey]="rightKey" />
  `,
})
class TwoGames {
  leftKey: string | undefined;
  rightKey: string | undefined;
}

@Component({
  imports: [HanoiGame],
  template: `
    <hanoi-game
      [disks]="disks()"
      (moved)="heard.push($event.number)"
      (won)="heard.push('won')"
      (closed)="heard.push('closed')"
    />
  `,
})
class Listener {
  readonly disks = signal(2);
  readonly view = viewChild.required(HanoiGame);
  heard: unknown[] = [];
}

@Component({
  imports: [HanoiGame],
  providers: [provideHanoi({ presets: [{ name: 'Tiny', disks: 2 }], keyScope: 'page' })],
  template: '<hanoi-game />',
})
class Driver {
  game = inject(GameService);
}

async function render<T>(component: Type<T>, fields: Partial<T> = {}) {
  const fixture = TestBed.createComponent(component);
  const host = Object.assign(fixture.componentInstance as T & object, fields);
  const games = await TestbedHarnessEnvironment.loader(fixture).getAllHarnesses(HanoiGameHarness);
  return { fixture, host, games, game: games[0] };
}

const typeOnPage = (keys: string) =>
  [...keys].forEach((key) =>
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true })),
  );

describe('an embedded game', () => {
  let storage: MemoryStorage;
  beforeEach(() => {
    storage = new MemoryStorage();
    TestBed.configureTestingModule({ providers: [{ provide: HANOI_STORAGE, useValue: storage }] });
  });

  it('is independent of its neighbour, hears only its own keys and saves nothing', async () => {
    TestBed.configureTestingModule({ imports: [HanoiModule.forRoot({ disks: 5 })] });
    const { games } = await render(TwoGames);
    for (const game of games) await game.press('start');
    typeOnPage('ac');
    await games[1].type('ab');
    expect([await games[0].getPosition(), await games[1].getPosition()]).toEqual(['AAAAA', 'AAB']);
    expect([storage.length, TestBed.inject(GameService, null)]).toEqual([0, null]);
  });

  it('saves under its own key', async () => {
    const keys = { leftKey: 'left', rightKey: 'right' };
    const first = await render(TwoGames, keys);
    await first.games[0].press('step');
    await first.games[1].press('step');
    first.fixture.destroy();
    const { games } = await render(TwoGames, keys);
    expect([await games[0].getPosition(), await games[1].getPosition()]).toEqual(['AAAB', 'AAC']);
  });

  it('warns, and does not save, when its key is taken', async () => {
    const warn = spyOn(console, 'warn');
    const { games } = await render(TwoGames, { leftKey: 'same', rightKey: 'same' });
    await games[1].press('step');
    expect(warn).toHaveBeenCalledOnceWith(jasmine.stringContaining('"same"'));
    expect(storage.length).toBe(0);
  });

  it('reports moves, the win and Close, and follows its inputs', async () => {
    const { host, game } = await render(Listener);
    await game.press('start');
    await game.move('AB', 'AC', 'BC');
    host.disks.set(3);
    expect(await game.getPosition()).toBe('AAA');
    host.view().game.close();
    expect(host.heard).toEqual([1, 2, 3, 'won', 'closed']);
    await game.press('open-again');
    expect(await game.getPosition()).toBe('AAA');
  });

  it('reports a win once its record is saved', async () => {
    const fixture = TestBed.createComponent(HanoiGame);
    const saved: unknown[] = [];
    fixture.componentInstance.won.subscribe(() => saved.push(storage.getItem('k:records')));
    fixture.componentRef.setInput('disks', 2);
    fixture.componentRef.setInput('storageKey', 'k');
    const game = await TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
    await game.press('start');
    await game.move('AB', 'AC', 'BC');
    expect(saved).toEqual([jasmine.stringContaining('AA>CC')]);
  });

  it('plays a puzzle that it is given, and resets to its start', async () => {
    const fixture = TestBed.createComponent(HanoiGame);
    fixture.componentRef.setInput('puzzle', { start: 'abb', goal: 'baa' });
    const game = await TestbedHarnessEnvironment.harnessForFixture(fixture, HanoiGameHarness);
    await game.press('step');
    fixture.componentRef.setInput('puzzle', { start: 'ABB', goal: 'BAA' });
    expect([await game.getPosition(), await game.getMinimumMoves()]).toEqual(['CBB', 5]);
    await game.press('reset');
    expect(await game.getPosition()).toBe('ABB');
    fixture.componentRef.setInput('puzzle', null);
    expect(await game.getPosition()).toBe('AAAA');
  });

  it('names a bad input', () => {
    const fixture = TestBed.createComponent(HanoiGame);
    fixture.componentRef.setInput('disks', 'many');
    expect(() => fixture.detectChanges()).toThrowError(/"disks"/);
  });

  it("plays an ancestor's game, by that game's options", async () => {
    const { host, game } = await render(Driver);
    host.game.start();
    typeOnPage('ac');
    expect([await game.getPosition(), await game.getDifficulty()]).toEqual(['AC', 'Tiny']);
  });

  it('follows a change of text at run time', async () => {
    const { game } = await render(Listener);
    const intl = Object.assign(TestBed.inject(HanoiIntl), { reset: 'Encore', ready: () => 'Prêt' });
    intl.changes.next();
    expect([await game.getLabel('reset'), await game.getStatus()]).toEqual(['Encore', 'Prêt']);
  });

  it("takes its colours from its own properties, else the host's theme", async () => {
    const { fixture } = await render(Listener);
    const { style } = fixture.nativeElement;
    const colour = () =>
      getComputedStyle(fixture.nativeElement.querySelector('[data-testid=start]')).backgroundColor;
    expect(colour()).toBe('rgb(11, 102, 112)');
    style.setProperty('--mat-sys-primary', 'rgb(1, 2, 3)');
    expect(colour()).toBe('rgb(1, 2, 3)');
    style.setProperty('--hanoi-accent', 'rgb(4, 5, 6)');
    expect(colour()).toBe('rgb(4, 5, 6)');
  });

  it('leaves no timer, listener or overlay behind', async () => {
    const started = spyOn(window, 'setInterval').and.callThrough();
    const cleared = spyOn(window, 'clearInterval').and.callThrough();
    const added = spyOn(EventTarget.prototype, 'addEventListener').and.callThrough();
    const removed = spyOn(EventTarget.prototype, 'removeEventListener').and.callThrough();
    const onPage = (spy: jasmine.Spy) =>
      spy.calls
        .all()
        .filter(({ object }) => object === window || object === document)
        .map(({ args }) => args);

    async function playAndDestroy(last: 'auto-solve' | 'close') {
      const { fixture, games } = await render(TwoGames, { leftKey: 'left' });
      await games[1].press('start');
      await games[1].type('a');
      await games[0].press(last);
      while (last === 'close' && !document.querySelector('mat-dialog-container'))
        await new Promise(requestAnimationFrame);
      fixture.destroy();
      await new Promise((done) => setTimeout(done, 150));
    }
    // The first round also starts Material's own application-wide services.
    await playAndDestroy('close');
    [added, removed].forEach((spy) => spy.calls.reset());
    await playAndDestroy('close');
    await playAndDestroy('auto-solve');

    const timers = started.calls.all().map(({ returnValue }) => returnValue);
    expect(timers.filter((id) => !cleared.calls.allArgs().flat().includes(id))).toEqual([]);
    const isRemoved = (listener: unknown) => onPage(removed).some(([, gone]) => gone === listener);
    expect(onPage(added).length).toBeGreaterThan(0);
    expect(onPage(added).filter(([, listener]) => !isRemoved(listener))).toEqual([]);
    expect(document.querySelector('.cdk-overlay-pane, .cdk-overlay-backdrop')).toBeNull();
  });
});
