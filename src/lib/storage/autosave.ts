import { DestroyRef, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { asapScheduler, audit, auditTime, filter, merge, partition, Subject } from 'rxjs';
import { AFTER_FRAME } from '../game/after-frame';
import { isReplacement, type GameEvent, type GameSnapshot } from '../game/game-events';
import { GameService } from '../game/game-service';
import { isSameTower, towerOf } from '../game/tower';
import { HanoiPreferences } from './preferences';
import type { SavedGame } from './game-format';
import { GameSlot } from './game-slot';
import { HanoiReplacedGame } from './replaced-game';
import { injectScope } from './side-game';
import { HanoiStorageArea } from './storage-area';

/** Another tab's Auto-Solve saves at every frame, which is more than can be followed. */
const FOLLOW_EVERY_MS = 100;

/** Saves the game after every change. A tab that is behind storage writes nothing, and says so. */
@Injectable()
export class Autosave {
  private readonly game = inject(GameService);
  private readonly replaced = inject(HanoiReplacedGame);
  private readonly preferences = inject(HanoiPreferences);
  private readonly area = inject(HanoiStorageArea);
  private readonly scope = injectScope();
  private readonly gameSlot = new GameSlot(this.area, `${this.scope}game`, this.game.rulebook);
  private readonly replacedSlot = new GameSlot(
    this.area,
    `${this.scope}replaced`,
    this.game.rulebook,
  );
  private readonly id = Math.random().toString(36).slice(2, 8);
  /** Whether the game has changed since it was last written. */
  private isDue = false;

  /** Another tab, or a restore in this one, has saved since this session did. Answer it with `load`. */
  readonly behind$ = new Subject<'other-tab' | 'save'>();

  constructor() {
    // A move is drawn first, and a burst of them is one write. Any other change is saved at once.
    const afterFrame = inject(AFTER_FRAME);
    const changes$ = this.game.events$.pipe(filter(isOwnChange));
    const [moves$, others$] = partition(changes$, ({ type }) => type === 'moved');
    changes$.subscribe(() => (this.isDue = true));
    merge(moves$.pipe(audit(() => afterFrame)), others$.pipe(auditTime(0, asapScheduler)))
      .pipe(filter(() => this.isDue))
      .subscribe(() => this.save());

    this.area.changedElsewhere$
      .pipe(auditTime(FOLLOW_EVERY_MS), takeUntilDestroyed())
      .subscribe(() => this.catchUp());
    // The news may still be on its way, and a move on the old position would be lost.
    this.game.guardMoves(() =>
      this.isBehind && this.catchUp() ? { code: 'other-tab' } : undefined,
    );

    this.area.gameAdded$.pipe(takeUntilDestroyed()).subscribe(() => this.catchUp('save'));

    this.area.leaving$.pipe(takeUntilDestroyed()).subscribe(() => this.saveOnLeaving());
    inject(DestroyRef).onDestroy(() => {
      this.saveOnLeaving();
      this.area.forgive(`${this.scope}game`);
    });
  }

  /** The game in progress, or else the replaced one, if some of its moves have failed to save. */
  get unsaved(): GameSnapshot | undefined {
    if (!this.area.isFailing()) return undefined;
    const playing = this.game.isInProgress() ? this.game.snapshot() : undefined;
    return [playing, this.replaced.kept()].find((game) => game && this.lacks(game));
  }

  /** Gives the stored games that are sound. */
  load(): { saved?: SavedGame; replaced?: SavedGame } {
    this.area.forgive(`${this.scope}game`);
    return { replaced: this.replacedSlot.read(), saved: this.gameSlot.read() };
  }

  save(): void {
    if (!this.catchUp()) this.keep();
  }

  private get isBehind(): boolean {
    return this.gameSlot.isChanged || this.replacedSlot.isChanged;
  }

  private catchUp(origin: 'other-tab' | 'save' = 'other-tab'): boolean {
    const isBehind = this.isBehind || this.preferences.isTowerChanged;
    if (isBehind) this.behind$.next(origin);
    return isBehind;
  }

  private lacks({ moves }: GameSnapshot): boolean {
    return moves.length > 0 && !this.gameSlot.holds(moves) && !this.replacedSlot.holds(moves);
  }

  /** Adds the time since the last move, and whatever has failed to save. */
  private saveOnLeaving(): void {
    const isOwed = this.isDue || this.game.phase() === 'running' || this.area.isFailing();
    if (isOwed) this.keep();
  }

  private keep(): void {
    this.isDue = false;
    const isMissed = (): boolean =>
      !!this.unsaved || (this.game.phase() === 'won' && this.lacks(this.game.snapshot()));
    this.area.keep(`${this.scope}game`, () => this.write(), isMissed);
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
    const isSaved = this.area.writeAll(changes.flatMap(({ entries }) => entries));
    if (isSaved) changes.forEach(({ finish }) => finish());
    else if (this.lacks(game) || (kept && this.lacks(kept))) this.gameSlot.markOld();
    return isSaved;
  }
}

function isOwnChange(event: GameEvent): boolean {
  return isReplacement(event)
    ? !event.origin
    : event.type !== 'selected' && event.type !== 'refused';
}
