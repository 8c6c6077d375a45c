import { DestroyRef, DOCUMENT, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { asapScheduler, auditTime, filter, fromEvent, switchMap } from 'rxjs';
import type { GameSnapshot } from '../game/game-events';
import { GameService } from '../game/game-service';
import { formatHead, formatPage, fullPageCount, parseGame, type SavedGame } from './game-format';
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
    this.store.opened$.subscribe(() => this.restore());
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

  private restore(): void {
    if (this.game.phase() !== 'ready') return this.save();
    this.store.read('game', (head) => {
      const saved = this.parse(head);
      if (saved.isReady) this.game.newGame({ puzzle: saved.puzzle });
      else this.game.restore(saved);
      const restored = this.game.snapshot();
      this.storedHead = this.store.text('game');
      this.storedMoves = restored.moves;
      this.storedPages = fullPageCount(restored);
    });
  }

  /** Adds the time since the last move, unless another tab has replaced or erased the game. */
  private saveClock(): void {
    if (this.game.phase() === 'running' && this.isOurs()) this.save();
  }

  private isOurs(): boolean {
    return this.store.text('game') === this.storedHead;
  }

  private save(): void {
    if (!this.store.isOpen) return;
    const isOurs = this.isOurs();
    const phase = this.game.phase();
    // A classic tower that has not begun is already in the settings.
    if (phase === 'closed' || (phase === 'ready' && this.game.isClassic())) {
      if (isOurs && this.storedHead !== null) this.clear();
      return;
    }

    const game = this.game.snapshot();
    // Reading keeps aside what a newer version, in another tab, may have written.
    if (!isOurs) this.store.read('game', (head) => this.parse(head));
    if (!isOurs || game.moves !== this.storedMoves) this.clear();
    this.storedMoves = game.moves;

    // Pages go first, so that a head never names a page that is not there.
    for (; this.storedPages < fullPageCount(game); this.storedPages++) {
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

  private parse(head: unknown): SavedGame {
    return parseGame(head, (index) => this.store.text(`game:${index}`));
  }
}
