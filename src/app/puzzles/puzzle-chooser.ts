import { inject, Injectable } from '@angular/core';
import { GameService, HanoiDialogs } from 'ngx-hanoi';
import { puzzleId, type Puzzle } from 'ngx-hanoi/core';
import { showMessage } from './message-dialog';

/** Puts another puzzle on the board, asking first if that ends a game in progress. */
@Injectable({ providedIn: 'root' })
export class PuzzleChooser {
  private readonly game = inject(GameService);
  private readonly dialogs = inject(HanoiDialogs);

  /** Gives whether the puzzle is now on the board. A game of that very puzzle simply goes on. */
  async choose(puzzle: Puzzle): Promise<boolean> {
    const phase = this.game.phase();
    if (phase !== 'closed' && puzzleId(puzzle) === puzzleId(this.game.puzzle())) return true;
    const isInProgress = (phase === 'running' || phase === 'paused') && this.game.moveCount() > 0;
    if (isInProgress && !(await this.confirm())) return false;
    this.game.newGame({ puzzle });
    return true;
  }

  private confirm(): Promise<boolean> {
    return showMessage(this.dialogs, {
      title: 'Replace your game?',
      text: 'You have a game in progress. Opening this puzzle ends it.',
      dismiss: 'Keep my game',
      confirm: 'Open the puzzle',
    });
  }
}
