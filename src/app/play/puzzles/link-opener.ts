import { DestroyRef, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, type Params } from '@angular/router';
import { GameService, HanoiDialogs, HanoiSession } from 'ngx-hanoi';
import { concatMap, filter, from, switchMap } from 'rxjs';
import { showMessage } from '../../shared/message';
import { injectFaultWording } from '../../shared/rules/fault-texts';
import { isLink } from '../../shared/links/is-link';
import { formatLink, parseLink } from '../../shared/links/links';
import type { PuzzlesHandover } from '../mode';
import { PUZZLE_TEXTS } from './puzzle-texts';

/** Opens the puzzle in the URL, and then keeps the URL in step with the board. */
@Injectable()
export class LinkOpener {
  private readonly game = inject(GameService);
  private readonly session = inject(HanoiSession);
  private readonly dialogs = inject(HanoiDialogs);
  private readonly texts = inject(PUZZLE_TEXTS);
  private readonly describe = injectFaultWording();
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly destroyRef = inject(DestroyRef);
  private readonly isOnBoard = signal(false);

  /** False if the URL has no puzzle, in which case the page shows its cards. */
  readonly showsBoard = this.isOnBoard.asReadonly();

  constructor() {
    void this.session.loaded.then(() => {
      (this.router.lastSuccessfulNavigation()?.extras.info as PuzzlesHandover | undefined)?.(
        this.game,
      );
    });
    from(this.session.loaded)
      .pipe(
        switchMap(() => this.route.queryParams),
        concatMap((query) => this.follow(query)),
        takeUntilDestroyed(),
      )
      .subscribe();
    this.game.events$
      .pipe(
        filter(
          (event) =>
            (event.type === 'reset' || event.type === 'restored') &&
            (!event.origin || this.isOnBoard()),
        ),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.showBoard());
  }

  /** Navigates to the URL of the current puzzle, which makes the page show the board. */
  showBoard(): void {
    const replaceUrl = isLink(this.route.snapshot.queryParams);
    this.go(formatLink({ puzzle: this.game.puzzle() }), replaceUrl);
  }

  private async follow(query: Params): Promise<void> {
    if (!isLink(query)) return this.isOnBoard.set(false);
    const link = this.read(query);
    if (link instanceof Error) {
      this.go('', true);
      await showMessage(this.dialogs, this.texts().brokenLink(this.describe()(link)));
    } else if (link.moves) {
      const moves = link.moves.map((move) => ({ ...move, time: 0 }));
      await this.dialogs.showReview({
        puzzle: link.puzzle,
        moves,
        time: 0,
        assisted: !!link.assisted,
      });
      if (!this.router.currentNavigation() && this.route.snapshot.queryParams === query)
        this.go('', true);
    } else {
      const ask = (): Promise<boolean> => showMessage(this.dialogs, this.texts().replaceGame);
      if (!(await this.session.offer(link.puzzle, ask))) this.showBoard();
      this.isOnBoard.set(true);
    }
  }

  private read(query: Params): ReturnType<typeof parseLink> | Error {
    try {
      const search = this.router.createUrlTree([], { queryParams: query }).toString();
      return parseLink(search.slice(search.indexOf('?')), this.texts().linkFaults);
    } catch (error) {
      return error as Error;
    }
  }

  private go(query: string, replaceUrl: boolean): void {
    if (!this.destroyRef.destroyed)
      void this.router.navigateByUrl(`/puzzles${query}`, { replaceUrl });
  }
}
