import { inject, Injectable } from '@angular/core';
import { HanoiDialogs, HanoiSession } from 'ngx-hanoi';
import type { Puzzle } from 'ngx-hanoi/core';
import { showMessage } from '../../shared/message';
import { PLAY_TEXTS } from '../play-texts';

/** Puts another puzzle on the board, asking first if that ends a game in progress. */
@Injectable({ providedIn: 'root' })
export class PuzzleChooser {
  private readonly session = inject(HanoiSession);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly texts = inject(PLAY_TEXTS);

  /** Gives whether the puzzle is now on the board. */
  choose(puzzle: Puzzle): Promise<boolean> {
    return this.session.offer(puzzle, () => showMessage(this.dialogs, this.texts().replaceGame));
  }
}
