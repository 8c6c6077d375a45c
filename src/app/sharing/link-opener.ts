import { Location } from '@angular/common';
import { inject, Injectable } from '@angular/core';
import { GameService, HanoiDialogs } from 'ngx-hanoi';
import { puzzleId } from 'ngx-hanoi/core';
import { filter, take } from 'rxjs';
import { showMessage } from '../puzzles/message-dialog';
import { PuzzleChooser } from '../puzzles/puzzle-chooser';
import { parseLink, type Link } from './links';

/** Acts on the link that the app was opened with. Call it after the saved game has loaded. */
@Injectable({ providedIn: 'root' })
export class LinkOpener {
  private readonly game = inject(GameService);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly chooser = inject(PuzzleChooser);
  private readonly location = inject(Location);

  async open(query: string): Promise<void> {
    let link: Link;
    try {
      link = parseLink(query, this.game.winRule());
    } catch (error) {
      const text = `${(error as Error).message} Your own game is unchanged.`;
      await showMessage(this.dialogs, { title: 'This link does not work', text, dismiss: 'OK' });
      return this.forgetLink();
    }

    const { puzzle, moves } = link;
    if (moves) {
      const played = moves.map((move) => ({ ...move, time: 0, input: 'link' }));
      await this.dialogs.showReview({ puzzle, moves: played, time: 0, assisted: true });
      return this.forgetLink();
    }
    if (!(await this.chooser.choose(puzzle))) return this.forgetLink();
    this.game.events$
      .pipe(
        filter(() => puzzleId(this.game.puzzle()) !== puzzleId(puzzle)),
        take(1),
      )
      .subscribe(() => this.forgetLink());
  }

  /** Once the address no longer describes the board, a reload must not bring the link back. */
  private forgetLink(): void {
    this.location.replaceState(this.location.path().split('?')[0] || '/');
  }
}
