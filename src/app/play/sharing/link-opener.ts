import { PlatformLocation } from '@angular/common';
import { DestroyRef, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Router } from '@angular/router';
import { GameService, HanoiDialogs, HanoiSession } from 'ngx-hanoi';
import { puzzleId } from 'ngx-hanoi/core';
import { first } from 'rxjs';
import { showMessage } from '../../shared/message';
import { PLAY_TEXTS } from '../play-texts';
import { PuzzleChooser } from '../puzzles/puzzle-chooser';
import { isLink, parseLink, type Link } from './links';

/** Acts on the link that the app was opened with. */
@Injectable()
export class LinkOpener {
  private readonly game = inject(GameService);
  private readonly session = inject(HanoiSession);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly chooser = inject(PuzzleChooser);
  private readonly texts = inject(PLAY_TEXTS);
  private readonly router = inject(Router);
  private readonly address = inject(PlatformLocation);
  private readonly destroyRef = inject(DestroyRef);

  async open(): Promise<void> {
    const query = this.address.search;
    if (this.router.navigated || !isLink(query)) return;
    await this.session.loaded;
    let link: Link;
    try {
      link = parseLink(query, this.game.winRule(), this.texts().linkFaults);
    } catch (error) {
      await showMessage(this.dialogs, this.texts().brokenLink((error as Error).message));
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
        first(() => puzzleId(this.game.puzzle()) !== puzzleId(puzzle)),
        takeUntilDestroyed(this.destroyRef),
      )
      .subscribe(() => this.forgetLink());
  }

  /** Once the address no longer describes the board, a reload must not bring the link back. */
  private forgetLink(): void {
    if (!this.destroyRef.destroyed) void this.router.navigate(['/'], { replaceUrl: true });
  }
}
