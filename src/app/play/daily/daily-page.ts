import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute } from '@angular/router';
import { DailyDays } from '../../player/daily/daily-days';
import { DailyResults } from '../../player/daily/daily-results';
import { addDays, isDay, latestDay, type Day } from '../../player/daily/days';
import { Today } from '../../player/daily/today';
import { DailyBoard } from './daily-board';
import { DailySessions } from './daily-sessions';

/** Midnight does not take a win off the board while its results may be being read. */
const WIN_STAYS_MS = 5 * 60_000;

/** Chooses the day to show: the one in the address, or else the one to play now. */
@Component({
  selector: 'app-daily-page',
  imports: [NgComponentOutlet],
  template:
    '<ng-container *ngComponentOutlet="board; injector: shown().session; inputs: shown().inputs" />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  private readonly query = toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });
  private readonly sessions = inject(DailySessions);
  private readonly days = inject(DailyDays);
  private readonly results = inject(DailyResults).byDay;
  private readonly today = inject(Today).day;

  protected readonly board = DailyBoard;
  /** It changes only with the address and at midnight, never under the player's hands. */
  protected readonly shown = computed(() => {
    const [date, today] = [this.query().get('date'), this.today()];
    const wanted = today && isDay(date) ? date : undefined;
    const isOut = wanted && wanted <= latestDay();
    return untracked(() => ({
      session: this.sessions.of(isOut ? wanted : today && this.dayToPlay(today)),
      inputs: { notOut: isOut ? undefined : wanted },
    }));
  });

  private dayToPlay(today: Day): Day {
    const yesterday = addDays(today, -1);
    const result = this.results()[yesterday];
    const isJustWon = result?.late === false && Date.now() - result.at < WIN_STAYS_MS;
    const isTodayBegun = this.days.phaseOf(today) !== 'ready' || !!this.results()[today];
    return (this.days.pending() || isJustWon) && !isTodayBegun ? yesterday : today;
  }
}
