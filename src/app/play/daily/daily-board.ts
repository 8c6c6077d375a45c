import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { HanoiGame, HanoiGoal, HanoiStars, starsFor } from 'ngx-hanoi';
import { DailyDays, puzzleOf } from '../../player/daily/daily-days';
import { DailyResults } from '../../player/daily/daily-results';
import { DAILY_TEXTS } from '../../player/daily/daily-texts';
import { dateOf, type Day } from '../../player/daily/days';
import { PendingDay } from '../../player/daily/pending-day';
import { Today } from '../../player/daily/today';
import { enterMode } from '../../player/mode';
import { MapSlot } from '../map-slot';
import { DailyShare } from './daily-share';

/** One day's game. */
@Component({
  selector: 'app-daily-board',
  imports: [
    DailyShare,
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
  /** A day that the address asked for, and that has not begun anywhere. */
  readonly notOut = input<Day>();

  private readonly mode = enterMode();
  private readonly results = inject(DailyResults).byDay;

  protected readonly game = this.mode.game;
  protected readonly day = this.mode.id.day;
  protected readonly puzzle = this.day ? puzzleOf(this.day) : undefined;
  protected readonly days = inject(DailyDays);
  protected readonly texts = inject(DAILY_TEXTS);
  protected readonly today = inject(Today).day;
  protected readonly dateOf = dateOf;
  protected readonly result = computed(() => {
    const result = this.results()[this.day ?? ''];
    return result && { ...result, stars: starsFor({ ...result, assisted: false }) };
  });
}
