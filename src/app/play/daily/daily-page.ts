import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { withCapability, withMainGame, withResultsExtra } from 'ngx-hanoi';
import { addDays, isDay, latestDay, type Day } from '../../profile/days';
import { dailySide, injectSavedGames } from '../../profile/saved-games';
import { WithProviders } from '../../shared/with-providers';
import { provideMode } from '../provide-mode';
import { WonBoards } from '../won-boards';
import { DailyBoard } from './daily-board';
import { DailyGame, DAY } from './daily-game';
import { DailyResults } from './daily-results';
import { Today } from './today';

/**
 * After midnight, a game that was won this recently stays on the board, so that its results can be
 * read.
 */
const WIN_STAYS_MS = 5 * 60_000;

/** Provides the game for the URL's `date`. Without one, it shows today's or yesterday's game. */
@Component({
  selector: 'app-daily-page',
  imports: [DailyBoard, WithProviders],
  template:
    '<app-daily-board *appWithProviders="providers()" [futureDay]="hasBegun() ? undefined : requested()" />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  private readonly query = toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });
  private readonly games = injectSavedGames();
  private readonly results = inject(DailyResults);
  private readonly today = inject(Today).day;
  private readonly isLoaded = computed(() => !!this.results.byDay());

  protected readonly requested = computed(() => {
    const date = this.query().get('date');
    return this.today() && isDay(date) ? date : undefined;
  });
  protected readonly hasBegun = computed(() => {
    const [day, today] = [this.requested(), this.today()];
    return !!today && !!day && day <= latestDay();
  });
  /**
   * The day to show. It is recalculated when the URL or today's date changes and when the log
   * loads, but not after a move or a win.
   */
  private readonly day = computed(() => {
    const today = this.today();
    if (this.hasBegun()) return this.requested();
    return today && this.isLoaded() ? untracked(() => this.dayToPlay(today)) : today;
  });
  protected readonly providers = computed(() => [
    provideMode(
      'daily',
      { conceal: true },
      withMainGame(dailySide(this.day() ?? '')),
      withCapability(DailyGame),
      withResultsExtra(async () => (await import('./daily-summary')).DailySummary, {
        replacesButtons: true,
      }),
    ),
    WonBoards,
    { provide: DAY, useValue: this.day() },
  ]);

  constructor() {
    const router = inject(Router);
    // When yesterday's game is shown, put its date in the URL, so that Back and a reload return to
    // it.
    afterRenderEffect(() => {
      const date = this.day();
      if (this.requested() || date === this.today()) return;
      untracked(
        () =>
          void router.navigate([], {
            queryParams: { date },
            queryParamsHandling: 'merge',
            replaceUrl: true,
          }),
      );
    });
  }

  private dayToPlay(today: Day): Day {
    const yesterday = addDays(today, -1);
    const { [yesterday]: result, [today]: todays } = this.results.byDay() ?? {};
    const isJustWon = !!result && !result.late && Date.now() - result.at < WIN_STAYS_MS;
    if (todays || !(this.results.pendingDay() || isJustWon)) return today;
    return (this.games.read(dailySide(today))?.phase ?? 'ready') === 'ready' ? yesterday : today;
  }
}
