import { computed, inject, Injectable, signal, untracked, type Signal } from '@angular/core';
import { Subject } from 'rxjs';
import { isReplacement, type GameSnapshot } from '../../game/game-events';
import { GameService } from '../../game/game-service';

/** Keeps the last game that was replaced while it was in progress. */
@Injectable()
export class HanoiReplacedGame {
  private readonly game = inject(GameService);

  /** @internal */
  readonly kept = signal<GameSnapshot | undefined>(undefined);
  /** @internal A game has just been replaced here. */
  readonly replaced$ = new Subject<void>();
  readonly canBringBack: Signal<boolean> = computed(() => this.kept() !== undefined);

  constructor() {
    this.game.events$.subscribe((event) => {
      if (event.type === 'closed') this.kept.set(undefined);
      else if (isReplacement(event) && event.replaced) this.keep(event.replaced);
    });
  }

  /** Puts it on the board, paused. If the game there is in progress too, the two change places. */
  bringBack(): void {
    const kept = untracked(this.kept);
    this.kept.set(undefined);
    if (kept) this.game.restore(kept);
  }

  /** @internal */
  keep(game: GameSnapshot): void {
    this.kept.set(game);
    this.replaced$.next();
  }
}
