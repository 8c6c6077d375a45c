import { DestroyRef, DOCUMENT, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  asapScheduler,
  auditTime,
  filter,
  fromEvent,
  Subject,
  switchMap,
  type Observable,
} from 'rxjs';
import { isReplacement, type GameEvent, type GameSnapshot } from '../game/game-events';
import { GameService } from '../game/game-service';
import { isSameTower, towerOf } from '../game/tower';
import { HanoiPreferences } from './preferences';
import type { SavedGame } from './game-format';
import { GameSlot } from './game-slot';
import { HanoiReplacedGame } from './replaced-game';
import { SaveStore } from './save-store';

/** Another tab's Auto-Solve saves at every frame, which is more than can be followed. */
const FOLLOW_EVERY_MS = 100;

/** Saves the game after every change. A tab that is behind storage writes nothing, and says so. */
@Injectable()
export class Autosave {
  private readonly game = inject(GameService);
  private readonly replaced = inject(HanoiReplacedGame);
  private readonly preferences = inject(HanoiPreferences);
  private readonly store = inject(SaveStore);
  private readonly document = inject(DOCUMENT);
  private readonly gameSlot = new GameSlot(this.store, 'game', this.game.rulebook);
  private readonly replacedSlot = new GameSlot(this.store, 'replaced', this.game.rulebook);
  private readonly id = Math.random().toString(36).slice(2, 8);

  /** Another tab has saved since this one did. Answer it with `load`. */
  readonly behind$ = new Subject<void>();

  constructor() {
    this.game.events$.subscribe(({ type }) => {
      if (type === 'closed') this.load();
    });
    // One write for a burst of moves, and still before the page can unload.
    this.game.events$
      .pipe(filter(isOwnChange), auditTime(0, asapScheduler))
      .subscribe(() => this.save());

    this.store.changedElsewhere$
      .pipe(auditTime(FOLLOW_EVERY_MS), takeUntilDestroyed())
      .subscribe(() => this.catchUp());
    // The news may still be on its way, and a move on the old position would be lost.
    this.game.guardMoves(() =>
      this.isBehind && this.catchUp() ? { code: 'other-tab' } : undefined,
    );

    this.onWindow('pagehide').subscribe(() => this.saveOnLeaving());
    inject(DestroyRef).onDestroy(() => this.saveOnLeaving());
    this.onWindow('beforeunload').subscribe((event) => {
      this.saveOnLeaving();
      if (this.unsaved) event.preventDefault();
    });
  }

  /** The game in progress, or else the replaced one, if some of its moves have failed to save. */
  get unsaved(): GameSnapshot | undefined {
    if (!this.store.isFailing()) return undefined;
    const playing = this.game.isInProgress() ? this.game.snapshot() : undefined;
    return [playing, this.replaced.kept()].find((game) => game && this.lacks(game));
  }

  /** Gives the stored games that are sound. */
  load(): { saved?: SavedGame; replaced?: SavedGame } {
    this.store.forgive('game');
    return { replaced: this.replacedSlot.read(), saved: this.gameSlot.read() };
  }

  save(): void {
    if (!this.catchUp()) this.store.keep('game', () => this.write());
  }

  private get isBehind(): boolean {
    return this.gameSlot.isChanged || this.replacedSlot.isChanged;
  }

  private catchUp(): boolean {
    const isBehind = this.isBehind || this.preferences.isTowerChanged;
    if (isBehind) this.behind$.next();
    return isBehind;
  }

  private lacks({ moves }: GameSnapshot): boolean {
    return moves.length > 0 && !this.gameSlot.holds(moves) && !this.replacedSlot.holds(moves);
  }

  /** Adds the time since the last move, and whatever has failed to save. */
  private saveOnLeaving(): void {
    const isOwed = this.game.phase() === 'running' || this.store.isFailing();
    if (isOwed) this.store.keep('game', () => this.write());
  }

  private write(): boolean {
    if (this.isBehind) return false;
    const phase = this.game.phase();
    // The player's own tower, before it has begun, is already in the settings.
    const isOwnTower = isSameTower(this.game.tower(), towerOf(this.game.puzzle()));
    const isBlank = phase === 'closed' || (phase === 'ready' && isOwnTower);
    const [game, kept] = [this.game.snapshot(), this.replaced.kept()];
    const changes = [
      ...(kept && this.replacedSlot.holds(kept.moves) ? [] : [this.replacedSlot.changeTo(kept)]),
      this.gameSlot.changeTo(isBlank ? undefined : game, {
        ready: phase === 'ready' || undefined,
        runningIn: phase === 'running' ? this.id : undefined,
      }),
    ];

    // Both or neither, so that a game never leaves one slot without reaching the other.
    const isSaved = this.store.writeAll(...changes.map(({ items }) => items));
    if (isSaved) changes.forEach(({ finish }) => finish());
    else if (this.lacks(game) || (kept && this.lacks(kept))) this.gameSlot.markOld();
    return isSaved;
  }

  private onWindow(type: string): Observable<Event> {
    return this.store.opened$.pipe(
      switchMap(() => fromEvent(this.document.defaultView as Window, type)),
      takeUntilDestroyed(),
    );
  }
}

function isOwnChange(event: GameEvent): boolean {
  return isReplacement(event)
    ? !event.origin
    : event.type !== 'selected' && event.type !== 'refused';
}
