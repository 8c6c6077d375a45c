import { ChangeDetectionStrategy, Component, computed, inject, input, model } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiDialogs, HanoiDiskColor, HanoiStars, starsFor } from 'ngx-hanoi';
import { diskCount } from 'ngx-hanoi/core';
import { RULES_TEXTS } from '../../shared/rules/rules-texts';
import { APP_TEXTS } from '../../shared/app-texts';
import { dateOf } from '../../profile/days';
import { unpackGame, type FinishedGame } from '../../profile/log/entries';
import { isFinishedGame } from '../../profile/log/entry-schema';
import { formatRunTime } from '../../play/speed/run-times';
import { PROGRESS_TEXTS } from '../progress-texts';
import type { ReviewedGame } from '../../play/review-dialog';
import { GAMES_ON_A_PAGE, type GamesPage } from './finished-games';

/** One page of the finished games. Each opens in the review. */
@Component({
  selector: 'app-game-list',
  imports: [HanoiDiskColor, HanoiStars, MatButton],
  templateUrl: './game-list.html',
  styleUrls: ['../../shared/card.scss', './game-list.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GameList {
  readonly gamesPage = input.required<GamesPage | undefined>();
  /** How many newer games come before the page. */
  readonly skip = model.required<number>();

  private readonly dialogs = inject(HanoiDialogs);

  protected readonly texts = inject(PROGRESS_TEXTS);
  protected readonly appTexts = inject(APP_TEXTS);
  protected readonly rulesTexts = inject(RULES_TEXTS);
  protected readonly games = computed(() => this.gamesPage()?.games.filter(isFinishedGame));
  protected readonly pageSize = GAMES_ON_A_PAGE;
  protected readonly starsFor = starsFor;
  protected readonly dateOf = dateOf;
  protected readonly diskCount = diskCount;
  protected readonly formatRunTime = formatRunTime;

  protected turnPage(direction: 1 | -1): void {
    const skip = this.skip() + direction * GAMES_ON_A_PAGE;
    if (skip >= 0 && skip < (this.gamesPage()?.count ?? 0)) this.skip.set(skip);
  }

  protected review(game: FinishedGame): void {
    const data: ReviewedGame = {
      ...unpackGame(game),
      caption: this.texts().games.caption(game.at),
    };
    void this.dialogs.open(async () => (await import('./game-review')).GameReview, { data });
  }
}
