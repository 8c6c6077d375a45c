import { afterNextRender, inject, Injectable } from '@angular/core';
import type { Puzzle } from 'ngx-hanoi/core';
import { HanoiPreferences } from '../capabilities/preferences/preferences';
import { Autosave } from '../capabilities/saves/autosave';
import { SaveStore } from '../capabilities/saves/save-store';
import { HANOI_CONFIG } from '../game/config';
import { GameService } from '../game/game-service';
import { isSameTower, overlay } from '../game/tower';
import { freshGame, type WholeGame } from '../game/whole-game';
import { chooseStart, type Start, type StartInput, type StartSources } from './choose-start';

/** Puts a session's first game on the board, as `chooseStart` decides. */
@Injectable()
export class HanoiSession {
  private readonly game = inject(GameService);
  private readonly store = inject(SaveStore);
  private readonly autosave = inject(Autosave);
  private readonly preferences = inject(HanoiPreferences);
  private input: StartInput = {};
  private isLoaded = false;

  /** @internal Read once, after the first render, so that a component's input can still set it. */
  storageKey = inject(HANOI_CONFIG).storageKey;

  /** Resolves in the browser, once all that was saved has been loaded. */
  readonly loaded = new Promise<void>((resolve) => {
    // Not earlier: hydration expects the page that the server drew, which knew no save.
    afterNextRender(() => {
      this.load();
      this.isLoaded = true;
      resolve();
    });
  });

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
    this.input = input;
    this.begin(this.choose({ input }));
  }

  /** @internal A later change of the inputs starts a new game, unless it asks for the same one. */
  changeTo(input: StartInput): void {
    const { puzzle, disks, winRule } = input;
    const before = this.input;
    this.input = input;
    if (puzzle) return this.begin(this.choose({ input }));
    const isOtherTower = !isSameTower(overlay(this.game.tower(), input), this.game.tower());
    if (isOtherTower || before.puzzle) this.game.newGame({ disks, winRule });
  }

  private load(): void {
    if (this.storageKey === null) return;
    this.store.open(this.storageKey);
    const savedTower = this.preferences.load();
    const game = this.autosave.load();
    const saved = game && { ...game, moveCount: game.history.moves.length };
    this.begin(this.choose({ input: this.input, saved, savedTower }), game);
    this.autosave.save();
  }

  private choose(sources: Partial<StartSources>): Start {
    const { puzzle, phase, moveCount, tower } = this.game;
    const board = { puzzle: puzzle(), phase: phase(), moveCount: moveCount() };
    return chooseStart({ ...sources, board, tower: tower() });
  }

  private begin({ source, puzzle, tower }: Start, saved?: WholeGame): void {
    this.game.setTower(tower);
    if (saved && source === 'save') this.game.replace(saved);
    if (source === 'new') this.game.replace(freshGame(puzzle));
  }
}
