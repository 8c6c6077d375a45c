import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { starsFor } from 'ngx-hanoi';
import { DailyResults } from '../../player/daily/daily-results';
import { dateOf } from '../../player/daily/days';
import { DailyDays } from '../../player/daily/daily-days';
import { PendingDay } from '../../player/daily/pending-day';
import { Today } from '../../player/daily/today';
import { PROGRESS_TEXTS } from '../progress-texts';
import { monthOf, weeksOf } from './month';

/** The streak, and a month of daily puzzles. Each day up to today opens its puzzle. */
@Component({
  selector: 'app-daily-calendar',
  imports: [MatIconButton, PendingDay, RouterLink],
  templateUrl: './daily-calendar.html',
  styleUrls: ['../card.scss', './daily-calendar.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyCalendar {
  private readonly results = inject(DailyResults).byDay;
  private readonly today = inject(Today).day;

  protected readonly texts = inject(PROGRESS_TEXTS);
  protected readonly days = inject(DailyDays);
  protected readonly monthsBack = signal(0);
  protected readonly calendar = computed(() => {
    const today = this.today();
    if (!today) return undefined;
    const month = monthOf(today, -this.monthsBack());
    const weeks = weeksOf(month, this.texts().daily.firstWeekday).map((week) =>
      week.map((day) => {
        const result = this.results()[day];
        const stars = result ? starsFor({ ...result, assisted: false }) : 0;
        const isInMonth = monthOf(day) === month;
        return { day, date: dateOf(day), isInMonth, stars, isLate: !!result?.late };
      }),
    );
    return { today, month: dateOf(month), weeks };
  });

  protected turnMonth(back: 1 | -1): void {
    this.monthsBack.update((months) => Math.max(months + back, 0));
  }
}
