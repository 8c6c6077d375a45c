import { Component, inject, Injectable, type OnDestroy, type Provider } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import {
  GameService,
  HANOI_STORAGE,
  HanoiDialogs,
  HanoiGame,
  HanoiModule,
  HanoiPreferences,
  HanoiRecords,
  HanoiSolver,
  provideHanoi,
  withCapability,
  withLoadFailureHandler,
} from 'ngx-hanoi';
import { useFakeTime } from '../../test-support/fake-time';
import { MemoryStorage } from '../../test-support/memory-storage';
import { openGame, settle } from '../../test-support/open-game';

let heard: string[];
let storage: MemoryStorage;

@Injectable()
class Listener implements OnDestroy {
  constructor() {
    heard.push('created');
    inject(GameService).events$.subscribe(({ type }) => heard.push(type));
  }

  ngOnDestroy() {
    heard.push('destroyed');
  }
}

const withListener = provideHanoi(
  { disks: 2, storageKey: 'k', results: false },
  withCapability(Listener),
);

@Component({ providers: [withListener], template: '' })
class Headless {
  game = inject(GameService);
}

@Component({ viewProviders: [withListener], imports: [HanoiGame], template: '<hanoi-game />' })
class InView {
  game = inject(GameService);
}

@Component({ imports: [HanoiGame], template: '<hanoi-game />' })
class Plain {}

function win(game: GameService) {
  game.start();
  game.move({ from: 'A', to: 'B' });
  game.move({ from: 'A', to: 'C' });
  game.move({ from: 'B', to: 'C' });
}

describe('a session', () => {
  const time = useFakeTime();
  beforeEach(() => {
    heard = [];
    storage = new MemoryStorage();
    TestBed.configureTestingModule({ providers: [{ provide: HANOI_STORAGE, useValue: storage }] });
  });

  for (const host of [Headless, InView]) {
    it(`has records, saves and a listener's whole life in ${host.name}`, async () => {
      const fixture = TestBed.createComponent(host);
      TestBed.tick();
      expect(heard).toEqual(['created']);
      win(fixture.componentInstance.game);
      await settle();
      fixture.destroy();
      expect(heard.join(' ')).toBe('created started moved moved moved won destroyed');
      expect([...storage.items.keys()].sort()).toEqual(['k:game', 'k:records']);
    });
  }

  it('lets a capability hear a command from before the first render', () => {
    TestBed.createComponent(Headless).componentInstance.game.start();
    expect(heard).toEqual(['created', 'started']);
  });

  it("has one game, the host's, behind the board, the solver, the records and the saves", async () => {
    const made: GameService[] = [];
    @Injectable()
    class Mine extends GameService {
      readonly index = made.push(this);
    }
    TestBed.configureTestingModule({
      providers: [withListener, { provide: GameService, useClass: Mine }],
    });
    const fixture = TestBed.createComponent(Plain);
    TestBed.tick();
    made[0].start();
    time.stall(2000);
    win(made[0]);
    made[0].reset();
    TestBed.inject(HanoiSolver).step();
    await settle();
    TestBed.tick();
    expect(made.length).toBe(1);
    expect(TestBed.inject(HanoiRecords).best()).toBe(2000);
    expect(storage.getItem('k:game')).toContain('"pegs":"AB"');
    expect(fixture.nativeElement.querySelector('[data-on=B][data-disk]').textContent).toBe('1');
  });

  for (const service of [HanoiRecords, HanoiSolver, HanoiPreferences, HanoiDialogs]) {
    it(`makes only the host's ${service.name}, unasked, and gives it to the view`, () => {
      const made: unknown[] = [];
      class Mine extends (service as new () => object) {
        readonly index = made.push(this);
      }
      const mine: Provider = { provide: service, useFactory: () => new Mine() };
      TestBed.configureTestingModule({ providers: [provideHanoi(), mine] });
      const view = TestBed.createComponent(Plain).debugElement.children[0];
      TestBed.tick();
      expect(made.length).toBe(1);
      expect<unknown>(view.injector.get<unknown>(service)).toBe(made[0]);
    });
  }

  it('turns each kind of help off by itself', () => {
    const uses = {
      hints: ({ solver }: ReturnType<typeof openGame>) => [solver.showHint(), solver.step()],
      undo: ({ game }: ReturnType<typeof openGame>) => [
        game.undo(),
        game.move({ from: 'B', to: 'A' }, 'undo'),
      ],
      autoSolve: ({ solver }: ReturnType<typeof openGame>) => [solver.start(), time.pass(600)],
    };
    for (const off of Object.keys(uses)) {
      for (const [kind, use] of Object.entries(uses)) {
        const tab = openGame({ help: { [off]: false } });
        tab.game.start();
        tab.play('AB');
        use(tab);
        const expected = kind === off ? [1, false] : [2, kind !== 'undo'];
        expect([tab.game.moveCount(), tab.game.assisted()])
          .withContext(`${kind}, ${off} off`)
          .toEqual(expected);
        tab.destroy();
      }
    }
  });

  it('reviews no unfinished game without hints', async () => {
    const review = jasmine.createSpy();
    const { injector } = openGame({ help: { hints: false }, review });
    await injector.get(HanoiDialogs).showReview();
    expect(review).not.toHaveBeenCalled();
  });

  it("adds a game's help switches to those of forRoot", () => {
    TestBed.configureTestingModule({ imports: [HanoiModule.forRoot({ help: { undo: false } })] });
    const { game } = openGame({ help: { hints: false, undo: undefined } });
    expect(game.help).toEqual({ hints: false, undo: false, autoSolve: true });
  });

  it('lifts a guard when asked to', () => {
    const { game, play } = openGame();
    const lift = game.guardMoves(() => 'Not now.');
    game.start();
    expect(play('AB')).toEqual({ ok: false, reason: { code: 'vetoed', message: 'Not now.' } });
    lift();
    expect(play('AB')?.ok).toBeTrue();
  });

  it('reports a dialog that fails to load, and keeps the game running', async () => {
    spyOn(console, 'warn');
    const handler = jasmine.createSpy();
    const error = new Error('Offline');
    const { game, injector } = openGame({}, storage, withLoadFailureHandler(handler).providers);
    game.start();
    await injector.get(HanoiDialogs).open(() => Promise.reject(error));
    expect(handler).toHaveBeenCalledOnceWith(jasmine.objectContaining({ error }));
    expect(game.phase()).toBe('running');
  });
});
