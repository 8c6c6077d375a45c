import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  resource,
  signal,
  untracked,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { RouterLink } from '@angular/router';
import { HanoiRecords, HanoiSession } from 'ngx-hanoi';
import { filter, switchMap } from 'rxjs';
import { DailyResults } from '../player/daily/daily-results';
import { SpeedRuns } from '../player/speed/speed-runs';
import { FileDrop } from '../shared/file-drop';
import { BackupActions } from './backup/backup-actions';
import { UnfinishedGames } from './backup/unfinished-games';
import { DailyCalendar } from './calendar/daily-calendar';
import { GameList, GAMES_ON_A_PAGE } from './games/game-list';
import { ListedGames } from './games/listed-games';
import { GameHistory, type Reading } from '../player/history/game-history';
import { PROGRESS_TEXTS } from './progress-texts';
import { SpeedCard } from './speed/speed-card';
import { TowerRecords } from './towers/tower-records';

@Component({
  selector: 'app-progress-page',
  imports: [DailyCalendar, FileDrop, GameList, MatButton, RouterLink, SpeedCard, TowerRecords],
  providers: [BackupActions],
  templateUrl: './progress-page.html',
  styleUrl: './progress-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ProgressPage {
  private readonly history = inject(GameHistory);
  private readonly listed = inject(ListedGames);
  private readonly unfinished = inject(UnfinishedGames);
  private readonly results = [
    inject(HanoiRecords).all,
    inject(DailyResults).byDay,
    inject(SpeedRuns).all,
  ];

  protected readonly texts = inject(PROGRESS_TEXTS);
  protected readonly actions = inject(BackupActions);
  /** The prerendered page knows no player, and must not look like an empty one. */
  protected readonly isLoaded = signal(false);
  protected readonly skip = signal(0);
  /** Not a resource, which would empty the list, and lose its focus, at every change. */
  protected readonly reading = toSignal(
    toObservable(computed(() => [this.isLoaded(), this.skip(), this.listed.revision()])).pipe(
      filter(() => this.isLoaded()),
      switchMap(() => this.readPage()),
    ),
  );
  protected readonly isUnstored = computed(
    () => this.history.isFailing() || this.reading()?.isWhole === false,
  );
  /** Whether the browser has promised to keep it all. Without HTTPS it has no storage manager. */
  protected readonly isPersisted = resource({
    params: () => this.isLoaded() || undefined,
    loader: async () =>
      (await (navigator as Partial<Navigator>).storage?.persisted().catch(() => false)) ?? false,
  });
  /** Read again after a restore, which is the only way that this page changes them. */
  protected readonly hasUnfinished = computed(() => {
    this.actions.message();
    return untracked(() => Object.keys(this.unfinished.read('game')).length > 0);
  });
  protected readonly isEmpty = computed(
    () => !this.reading()?.count && this.results.every((all) => Object.keys(all()).length === 0),
  );

  constructor() {
    void inject(HanoiSession).loaded.then(() => {
      this.isLoaded.set(true);
      return this.history.file();
    });
  }

  private async readPage(): Promise<Reading> {
    const reading = await this.listed.read(this.skip(), GAMES_ON_A_PAGE);
    // Close, in this tab or another, leaves no later pages.
    if (reading.count <= this.skip()) this.skip.set(0);
    return reading;
  }
}
