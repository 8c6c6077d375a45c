import { PlatformLocation } from '@angular/common';
import { DestroyRef, inject, Injectable } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { NavigationEnd, Router } from '@angular/router';
import { GameService, HanoiDialogs, HanoiSession } from 'ngx-hanoi';
import { puzzleId } from 'ngx-hanoi/core';
import { filter, merge, startWith } from 'rxjs';
import { showMessage } from '../../shared/message';
import { PLAY_TEXTS } from '../play-texts';
import { PuzzleChooser } from '../puzzles/puzzle-chooser';
import { isLink, parseLink, type Link } from './links';

/** Opens the link that the app began with, and keeps a link in the address only while it is true. */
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
    const isFirstPage = !this.router.navigated;
    await this.session.loaded;
    if (isFirstPage) await this.follow(this.readAddress());
    if (this.destroyRef.destroyed) return;
    merge(
      this.router.events.pipe(filter((event) => event instanceof NavigationEnd)),
      this.game.events$.pipe(filter(({ type }) => type !== 'moved')),
    )
      .pipe(startWith(null), takeUntilDestroyed(this.destroyRef))
      .subscribe(() => this.forgetStaleLink());
  }

  private readAddress(): Link | Error | undefined {
    if (!isLink(this.address.search)) return undefined;
    try {
      return parseLink(this.address.search, this.game.tower().winRule, this.texts().linkFaults);
    } catch (error) {
      return error as Error;
    }
  }

  private async follow(link: Link | Error | undefined): Promise<void> {
    if (link instanceof Error) {
      await showMessage(this.dialogs, this.texts().brokenLink(link.message));
    } else if (link?.moves) {
      const moves = link.moves.map((move) => ({ ...move, time: 0, input: 'link' }));
      await this.dialogs.showReview({ puzzle: link.puzzle, moves, time: 0, assisted: true });
    } else if (link) {
      await this.chooser.choose(link.puzzle);
    }
  }

  /** Once the address no longer describes the board, a reload must not bring the link back. */
  private forgetStaleLink(): void {
    const link = this.readAddress();
    if (!link) return;
    const isTrue =
      'puzzle' in link &&
      !link.moves &&
      this.game.phase() !== 'closed' &&
      puzzleId(link.puzzle) === puzzleId(this.game.puzzle());
    if (!isTrue) void this.router.navigate(['/'], { replaceUrl: true });
  }
}
