import { computed, inject, Injectable, signal, untracked, type Signal } from '@angular/core';
import { Subject } from 'rxjs';
import { isReplacement, type GameSnapshot } from '../game/game-events';
import { GameService } from '../game/game-service';

/** Keeps the last game that was replaced while it was in progress. */
@Injectable()
export class HanoiReplacedGame {
  private readonly game = inject(GameService);
  private readonly current = signal<GameSnapshot | undefined>(undefined);

  /** @internal */
  readonly kept = this.current.asReadonly();
  /** @internal A game has just been replaced here. */
  readonly replaced$ = new Subject<void>();
  readonly canBringBack: Signal<boolean> = computed(() => this.kept() !== undefined);

  constructor() {
    this.game.events$.subscribe((event) => {
      if (event.type === 'closed') this.current.set(undefined);
      else if (isReplacement(event) && event.replaced) this.keep(event.replaced);
    });
  }

  /** Puts it on the board, paused. If the game there is in progress too, the two change places. */
  bringBack(): void {
    const kept = untracked(this.kept);
    this.current.set(undefined);
    if (kept) this.game.restore(kept);
  }

  /** @internal Takes the one that was saved, which is no news to the player. */
  adopt(game: GameSnapshot | undefined): void {
    this.current.set(game);
  }

  /** @internal */
  keep(game: GameSnapshot): void {
    this.current.set(game);
    this.replaced$.next();
  }
}
