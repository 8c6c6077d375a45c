import { afterNextRender, inject, Injectable } from '@angular/core';
import { classicPuzzle, type Puzzle } from 'ngx-hanoi/core';
import { HanoiPreferences } from '../capabilities/preferences/preferences';
import { Autosave } from '../capabilities/saves/autosave';
import type { SavedGame } from '../capabilities/saves/game-format';
import { HanoiReplacedGame } from '../capabilities/saves/replaced-game';
import { SaveStore } from '../capabilities/saves/save-store';
import { injectFromMainGame, SIDE_GAME } from '../capabilities/side-game';
import { HANOI_CONFIG } from '../game/config';
import { GameService } from '../game/game-service';
import { isSameTower, overlay } from '../game/tower';
import { freshGame, replay, snapshotOf } from '../game/whole-game';
import {
  chooseStart,
  type GameOutline,
  type Start,
  type StartInput,
  type StartSources,
} from './choose-start';

interface SavedStart {
  readonly start: Start;
  /** The stored game to play, if there is one. */
  readonly game?: SavedGame;
  /** The saved game, if it is not the one to play. */
  readonly declined?: SavedGame;
}

/** Puts a session's game on the board, at its start and after another tab's play. */
@Injectable()
export class HanoiSession {
  private readonly game = inject(GameService);
  private readonly store = inject(SaveStore);
  private readonly autosave = inject(Autosave);
  private readonly preferences = inject(HanoiPreferences);
  private readonly replaced = inject(HanoiReplacedGame);
  private readonly config = inject(HANOI_CONFIG);
  private readonly main: HanoiSession | null = injectFromMainGame(HanoiSession);
  private readonly side = inject(SIDE_GAME, { self: true, optional: true });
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
    const before = this.input;
    this.setInput(input);
    if (input.puzzle) return this.begin(this.choose({ input }));
    const tower = overlay(this.game.tower(), input);
    if (!isSameTower(tower, this.game.tower()) || before.puzzle) this.game.newGame(tower);
  }

  private setInput(input: StartInput): void {
    const tower = overlay(this.config, input);
    this.input = input;
    this.game.home = { tower, puzzle: input.puzzle ?? classicPuzzle(tower.disks, tower.winRule) };
  }

  private load(): void {
    const mainKey = this.main?.storageKey;
    const storageKey = this.side && mainKey ? `${mainKey}:side-${this.side.name}` : this.storageKey;
    if (storageKey === null) return;
    this.store.open(storageKey);
    const { start, game, declined } = this.chooseWithSave({});
    if (game) this.game.replace(game, { origin: game.isOld ? 'old-save' : 'save' });
    else this.begin(start);
    if (start.source === 'save') return;
    if (declined && isUnfinished(declined)) this.replaced.keep(snapshotOf(declined));
    this.autosave.save();
  }

  /** Takes up what another tab has saved, as a session that began now would. */
  private follow(): void {
    const { unsaved } = this.autosave;
    const { tower, puzzle } = this.game.home;
    const board = { puzzle, phase: 'ready', moveCount: 0 } as const;
    const { start, game, declined } = this.chooseWithSave({ tower, board });
    if (declined && this.input.puzzle) {
      const own =
        this.game.moveCount() > 0
          ? replay(this.game.snapshot(), this.game.rulebook)
          : freshGame(puzzle);
      this.game.replace(unsaved ? own : (game ?? own), { origin: 'other-puzzle' });
      if (isUnfinished(declined)) this.replaced.kept.set(snapshotOf(declined));
    } else {
      this.game.replace(game ?? freshGame(start.puzzle), { origin: 'other-tab' });
      if (unsaved) this.replaced.keep(unsaved);
    }
  }

  /** Takes up the saved settings and the replaced game, and chooses what to play. */
  private chooseWithSave(sources: Partial<StartSources>): SavedStart {
    const savedTower = this.preferences.load();
    const { saved, replaced } = this.autosave.load();
    const outlines = { saved: outlineOf(saved), replaced: outlineOf(replaced) };
    const start = this.choose({ ...sources, ...outlines, input: this.input, savedTower });
    const isBroughtBack = start.source === 'replaced';
    this.game.setTower(start.tower);
    this.replaced.kept.set(replaced && !isBroughtBack ? snapshotOf(replaced) : undefined);
    if (start.source === 'save') return { start, game: saved };
    return { start, game: isBroughtBack ? replaced : undefined, declined: saved };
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

function outlineOf(game: SavedGame | undefined): GameOutline | undefined {
  return game && { ...game, moveCount: game.history.moves.length };
}

function isUnfinished({ phase, history }: SavedGame): boolean {
  return phase === 'paused' && history.moves.length > 0;
}
