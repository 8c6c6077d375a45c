import { computed, inject, Injectable, signal } from '@angular/core';
import { GameService } from 'ngx-hanoi';

/** Whether the live map is beside the board. */
@Injectable()
export class MapToggle {
  private readonly game = inject(GameService);
  private readonly shown = signal(false);

  readonly isShown = this.shown.asReadonly();
  /** Only three pegs have a map. */
  readonly hasMap = computed(() => this.game.engine().layout.pegs.length === 3);

  constructor() {
    // Hide the map when the game changes, because showing it would mark the new game as assisted.
    this.game.events$.subscribe(({ type }) => {
      if (type === 'reset' || type === 'restored' || type === 'closed') this.shown.set(false);
    });
  }

  toggle(): void {
    this.shown.set(!this.shown());
  }
}
