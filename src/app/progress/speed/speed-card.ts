import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatButtonToggle, MatButtonToggleGroup } from '@angular/material/button-toggle';
import { RouterLink } from '@angular/router';
import { averageOf, formatRunTime } from '../../player/speed/run-times';
import { SpeedChart } from '../../player/speed/speed-chart';
import { bestAverageOf, fastestFirst, SpeedRuns } from '../../player/speed/speed-runs';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';
import { PROGRESS_TEXTS } from '../progress-texts';

/** The recent runs of one tower: at first, the one that was run last. */
@Component({
  selector: 'app-speed-card',
  imports: [MatButton, MatButtonToggle, MatButtonToggleGroup, RouterLink, SpeedChart],
  templateUrl: './speed-card.html',
  styleUrls: ['../card.scss', './speed-card.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedCard {
  private readonly store = inject(SpeedRuns);

  protected readonly texts = inject(PROGRESS_TEXTS);
  protected readonly speedTexts = inject(SPEED_TEXTS);
  protected readonly format = formatRunTime;
  protected readonly averageOf = averageOf;
  protected readonly bestAverageOf = bestAverageOf;
  protected readonly disks = linkedSignal(computed(() => this.store.all().at(-1)?.disks ?? 0));
  protected readonly towers = computed(() =>
    [...new Set(this.store.all().map(({ disks }) => disks))].sort((one, other) => one - other),
  );
  protected readonly runs = computed(() => this.store.of(this.disks()));
  protected readonly best = computed(() => fastestFirst(this.runs()).at(0));
}
