import { isPlatformServer } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  PLATFORM_ID,
  resource,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { HanoiRecords } from 'ngx-hanoi';
import { CourseCard } from '../learn/course/course-card';
import { LessonResults } from '../learn/course/lesson-results';
import { DailyCalendar } from '../play/daily/daily-calendar';
import { DailyResults } from '../play/daily/daily-results';
import { SpeedCard } from '../play/speed/speed-card';
import { TowerRecords } from '../play/towers/tower-records';
import { Log } from '../profile/log/log';
import { FileDrop } from '../shared/file-drop';
import { BackupActions } from './backup/backup-actions';
import { injectGamesPage } from './games/finished-games';
import { GameList } from './games/game-list';
import { PROGRESS_TEXTS } from './progress-texts';

/**
 * Warn that the browser may evict the data only once the player has this many games or a streak.
 */
const GAMES_WORTH_A_WARNING = 10;

/** The Progress page: the modes' and the course's cards, the finished games, and backups. */
@Component({
  selector: 'app-progress-page',
  imports: [
    CourseCard,
    DailyCalendar,
    FileDrop,
    GameList,
    MatButton,
    RouterLink,
    SpeedCard,
    TowerRecords,
  ],
  providers: [BackupActions],
  templateUrl: './progress-page.html',
  styleUrl: './progress-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProgressPage {
  private readonly log = inject(Log);
  private readonly records = inject(HanoiRecords).all;
  private readonly daily = inject(DailyResults);
  private readonly lessons = inject(LessonResults).stars;
  private readonly speed = viewChild(SpeedCard);
  /** Whether the browser has granted persistent storage. `navigator.storage` needs HTTPS. */
  private readonly isPersisted = resource({
    params: () => !!this.games() || undefined,
    loader: async () =>
      (await (navigator as Partial<Navigator>).storage?.persisted().catch(() => false)) ?? false,
  });

  protected readonly texts = inject(PROGRESS_TEXTS);
  protected readonly actions = inject(BackupActions);
  /** The prerendered page has no player's data, so it shows no cards instead of empty ones. */
  protected readonly isPrerendering = isPlatformServer(inject(PLATFORM_ID));
  protected readonly skip = signal(0);
  protected readonly games = injectGamesPage(this.skip);
  protected readonly isUnstored = computed(
    () => this.log.isFailing() || this.games()?.isComplete === false,
  );
  protected readonly warnsOfEviction = computed(
    () =>
      this.isPersisted.value() === false &&
      ((this.daily.streak()?.current ?? 0) > 0 ||
        (this.games()?.count ?? 0) >= GAMES_WORTH_A_WARNING),
  );
  protected readonly isEmpty = computed(
    () =>
      !this.isUnstored() &&
      this.games()?.count === 0 &&
      this.lessons()?.size === 0 &&
      this.speed()?.hasRuns() === false &&
      [this.records(), this.daily.byDay()].every((all) => all && Object.keys(all).length === 0),
  );

  constructor() {
    // Go back to the first page if this one no longer exists, as after Close.
    effect(() => {
      if ((this.games()?.count ?? Infinity) <= this.skip()) this.skip.set(0);
    });
    if (!this.isPrerendering) void this.log.flush();
  }
}
