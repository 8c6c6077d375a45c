import { DestroyRef, DOCUMENT, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { asapScheduler, auditTime, filter, fromEvent, switchMap } from 'rxjs';
import type { GameSnapshot } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { isSameTower, towerOf } from '../../game/tower';
import type { WholeGame } from '../../game/whole-game';
import { formatHead, formatPage, fullPageCount, parseGame } from './game-format';
import { SaveStore } from './save-store';

/** Restores the game in progress, and saves it after every change. */
@Injectable()
export class Autosave {
  private readonly game = inject(GameService);
  private readonly store = inject(SaveStore);
  private readonly document = inject(DOCUMENT);

  /** What this tab last stored. Any other head in storage is another tab's. */
  private storedHead: string | null = null;
  private storedMoves: GameSnapshot['moves'] | undefined;
  private storedPages = 0;

  constructor() {
    this.game.events$
      .pipe(
        filter(({ type }) => type !== 'selected' && type !== 'refused'),
        // One write for a burst of moves, and still before the page can unload.
        auditTime(0, asapScheduler),
      )
      .subscribe(() => this.save());

    this.store.opened$
      .pipe(
        switchMap(() => fromEvent(this.document.defaultView as Window, 'pagehide')),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.saveClock());
    inject(DestroyRef).onDestroy(() => this.saveClock());
  }

  /** The saved game, if there is a sound one. */
  load(): WholeGame | undefined {
    const game = this.store.read('game', (head) => this.parse(head));
    this.storedHead = this.store.text('game');
    this.storedMoves = game?.history.moves;
    this.storedPages = fullPageCount(this.storedMoves ?? []);
    return game;
  }

  /** Adds the time since the last move, unless another tab has replaced or erased the game. */
  private saveClock(): void {
    if (this.game.phase() === 'running' && this.isOurs()) this.save();
  }

  private isOurs(): boolean {
    return this.store.text('game') === this.storedHead;
  }

  save(): void {
    if (!this.store.isOpen) return;
    const isOurs = this.isOurs();
    const phase = this.game.phase();
    // The player's own tower, before it has begun, is already in the settings.
    const isOwnTower = isSameTower(this.game.tower(), towerOf(this.game.puzzle()));
    if (phase === 'closed' || (phase === 'ready' && isOwnTower)) {
      if (isOurs && this.storedHead !== null) this.clear();
      return;
    }

    const game = this.game.snapshot();
    // Reading keeps aside what a newer version, in another tab, may have written.
    if (!isOurs) this.store.read('game', (head) => this.parse(head));
    if (!isOurs || game.moves !== this.storedMoves) this.clear();
    this.storedMoves = game.moves;

    // Pages go first, so that a head never names a page that is not there.
    for (; this.storedPages < fullPageCount(game.moves); this.storedPages++) {
      if (!this.store.write(`game:${this.storedPages}`, formatPage(game, this.storedPages))) return;
    }
    const head = formatHead(game, phase === 'ready');
    if (head !== this.storedHead && this.store.write('game', head)) this.storedHead = head;
  }

  private clear(): void {
    this.store.remove('game');
    this.storedHead = null;
    this.storedPages = 0;
  }

  private parse(head: unknown): WholeGame {
    return parseGame(head, (index) => this.store.text(`game:${index}`));
  }
}
