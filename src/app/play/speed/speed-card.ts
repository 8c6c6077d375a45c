import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatButtonToggle, MatButtonToggleGroup } from '@angular/material/button-toggle';
import { RouterLink } from '@angular/router';
import { MAX_DISKS, MIN_DISKS } from 'ngx-hanoi';
import { averageOf } from '../../profile/log/averages';
import { isWin, rankedDisksOf, union, type Win } from '../../profile/log/entries';
import { Log } from '../../profile/log/log';
import { rangeOf, readGames, readWins, type LogDatabase } from '../../profile/log/log-database';
import { formatRunTime } from './run-times';
import { SpeedChart } from './speed-chart';
import { injectTowerRuns } from './speed-runs';
import { SPEED_TEXTS } from './speed-texts';

/** Speed's card on the Progress page. It shows one tower's runs, by default the last one played. */
@Component({
  selector: 'app-speed-card',
  imports: [MatButton, MatButtonToggle, MatButtonToggleGroup, RouterLink, SpeedChart],
  templateUrl: './speed-card.html',
  styleUrls: ['../../shared/card.scss', './speed-card.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedCard {
  private readonly log = inject(Log);
  private readonly stored = this.log.watch({ topic: 'speed', read: readLastRuns });
  /** The number of disks of each tower that has a run, with the most recent last. */
  private readonly towersPlayed = computed(() =>
    union(this.stored() ?? [], this.log.pending().filter(isWin)).flatMap((win) =>
      win.deleted ? [] : (rankedDisksOf(win) ?? []),
    ),
  );

  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly format = formatRunTime;
  protected readonly averageOf = averageOf;
  protected readonly disks = linkedSignal(computed(() => this.towersPlayed().at(-1)));
  protected readonly towers = computed(() =>
    [...new Set(this.towersPlayed())].sort((one, other) => one - other),
  );
  protected readonly runs = injectTowerRuns(this.disks);

  /** `undefined` while the log loads. */
  readonly hasRuns = computed(() =>
    this.stored() === undefined ? undefined : this.towers().length > 0,
  );
}

/** The last run of each tower. */
async function readLastRuns(database: LogDatabase): Promise<Win[]> {
  const games = readGames(database);
  const reads = Array.from({ length: MAX_DISKS - MIN_DISKS + 1 }, (_, index) =>
    readWins(games, 'runs', rangeOf(MIN_DISKS + index), 1, 'prev'),
  );
  return (await Promise.all(reads)).flat();
}
