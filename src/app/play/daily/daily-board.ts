import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import {
  GameService,
  HanoiGame,
  HanoiGoal,
  HanoiStars,
  injectHanoiIntl,
  starsFor,
} from 'ngx-hanoi';
import { dailyPuzzle } from 'ngx-hanoi/core';
import { DailyResults } from './daily-results';
import { DAILY_TEXTS } from './daily-texts';
import { dateOf, type Day } from '../../profile/days';
import { PendingDay } from './pending-day';
import { Today } from './today';
import { GameMenu } from '../game-menu';
import { DAY } from './daily-game';
import { MapSlot } from '../map-slot';
import { DailyShare } from './daily-share';

/** One day's game. */
@Component({
  selector: 'app-daily-board',
  imports: [
    DailyShare,
    GameMenu,
    HanoiGame,
    HanoiGoal,
    HanoiStars,
    MapSlot,
    MatButton,
    PendingDay,
    RouterLink,
  ],
  templateUrl: './daily-board.html',
  styleUrls: ['../mode-page.scss', './daily-board.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyBoard {
  /** The day in the URL, if it has not yet begun in any time zone. */
  readonly futureDay = input<Day>();

  protected readonly results = inject(DailyResults);
  protected readonly game = inject(GameService);
  protected readonly day = inject(DAY);
  protected readonly puzzle = this.day ? dailyPuzzle(dateOf(this.day)) : undefined;
  protected readonly texts = inject(DAILY_TEXTS);
  protected readonly intl = injectHanoiIntl();
  protected readonly today = inject(Today).day;
  protected readonly dateOf = dateOf;
  protected readonly result = computed(() => {
    const result = this.results.byDay()?.[this.day ?? ''];
    return result && { ...result, stars: starsFor(result) };
  });
}
