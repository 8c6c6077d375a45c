import { afterNextRender, inject, Injectable } from '@angular/core';
import { classicPuzzle, type Puzzle } from 'ngx-hanoi/core';
import { HanoiPreferences } from '../capabilities/preferences/preferences';
import { Autosave } from '../capabilities/saves/autosave';
import type { SavedGame } from '../capabilities/saves/game-format';
import { HanoiReplacedGame } from '../capabilities/saves/replaced-game';
import { SaveStore } from '../capabilities/saves/save-store';
import { HANOI_CONFIG } from '../game/config';
import { GameService } from '../game/game-service';
import { isSameTower, overlay } from '../game/tower';
import { freshGame, snapshotOf } from '../game/whole-game';
import { chooseStart, type Start, type StartInput, type StartSources } from './choose-start';

/** Puts a session's game on the board, at its start and after another tab's play. */
@Injectable()
export class HanoiSession {
  private readonly game = inject(GameService);
  private readonly store = inject(SaveStore);
  private readonly autosave = inject(Autosave);
  private readonly preferences = inject(HanoiPreferences);
  private readonly replaced = inject(HanoiReplacedGame);
  private readonly config = inject(HANOI_CONFIG);
  private input: StartInput = {};
  private isLoaded = false;

  /** @internal Read once, after the first render, so that a component's input can still set it. */
  storageKey = this.config.storageKey;

  /** Resolves in the browser, once all that was saved has been loaded. */
  readonly loaded = new Promise<void>((resolve) => {
    // Not earlier: hydration expects the page that the server drew, which knew no save.
    afterNextRender(() => {
      this.load();
      this.isLoaded = true;
      resolve();
    });
  });

  constructor() {
    this.autosave.behind$.subscribe(() => this.follow());
  }

  /**
   * Opens a puzzle from elsewhere, such as a link, and gives whether it is now on the board. A game of that very puzzle goes
   * on, and any other that is in progress ends only if `confirm` says so.
   */
  async offer(link: Puzzle, confirm: () => Promise<boolean>): Promise<boolean> {
    if (!this.isLoaded) await this.loaded;
    const start = this.choose({ link });
    if (start.asks && !(await confirm())) return false;
    this.begin(start);
    return true;
  }

  /** @internal */
  startWith(input: StartInput): void {
    this.setInput(input);
    this.begin(this.choose({ input }));
  }

  /** @internal A later change of the inputs starts a new game, unless it asks for the same one. */
  changeTo(input: StartInput): void {
    const { puzzle, disks, winRule } = input;
    const before = this.input;
    this.setInput(input);
    if (puzzle) return this.begin(this.choose({ input }));
    const isOtherTower = !isSameTower(overlay(this.game.tower(), input), this.game.tower());
    if (isOtherTower || before.puzzle) this.game.newGame({ disks, winRule });
  }

  private setInput(input: StartInput): void {
    const tower = overlay(this.config, input);
    this.input = input;
    this.game.home = { tower, puzzle: input.puzzle ?? classicPuzzle(tower.disks, tower.winRule) };
  }

  private load(): void {
    if (this.storageKey === null) return;
    this.store.open(this.storageKey);
    const { saved, start } = this.chooseWithSave({});
    if (saved && start.source === 'save') {
      this.game.setTower(start.tower);
      return this.game.replace(saved, { origin: saved.isOld ? 'old-save' : 'save' });
    }
    if (saved?.phase === 'paused' && saved.history.moves.length > 0)
      this.replaced.keep(snapshotOf(saved));
    this.begin(start);
    this.autosave.save();
  }

  /** Takes up what another tab has saved, as a session that began now would. */
  private follow(): void {
    const unsaved = this.autosave.hasUnsavedMoves ? this.game.snapshot() : undefined;
    const { tower, puzzle } = this.game.home;
    const { saved, start } = this.chooseWithSave({
      tower,
      board: { puzzle, phase: 'ready', moveCount: 0 },
    });
    const game = saved && start.source === 'save' ? saved : freshGame(start.puzzle);
    this.game.setTower(start.tower);
    this.game.replace(game, { origin: 'other-tab' });
    if (unsaved) this.replaced.keep(unsaved);
  }

  private chooseWithSave(sources: Partial<StartSources>): { saved?: SavedGame; start: Start } {
    const savedTower = this.preferences.load();
    const saved = this.autosave.load();
    const outline = saved && { ...saved, moveCount: saved.history.moves.length };
    return {
      saved,
      start: this.choose({ ...sources, input: this.input, saved: outline, savedTower }),
    };
  }

  private choose(sources: Partial<StartSources>): Start {
    const { puzzle, phase, moveCount, tower } = this.game;
    const board = { puzzle: puzzle(), phase: phase(), moveCount: moveCount() };
    return chooseStart({ board, tower: tower(), ...sources });
  }

  private begin({ source, puzzle, tower }: Start): void {
    this.game.setTower(tower);
    if (source === 'new') this.game.replace(freshGame(puzzle));
  }
}
