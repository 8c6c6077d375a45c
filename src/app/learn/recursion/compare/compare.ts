import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { MAX_POSITION_DISKS } from 'ngx-hanoi/core';
import { Job } from '../../../shared/jobs/job';
import { JobProgress } from '../../../shared/jobs/job-progress';
import { LEARN_TEXTS } from '../../learn-texts';
import { ALGORITHMS, type Run } from './measure';

/**
 * 30 disks take a billion moves. Above that, `SAMPLE_DISKS` are timed and the time is scaled up.
 */
const MOST_MEASURED = 30;
const SAMPLE_DISKS = 24;

@Component({
  selector: 'app-compare',
  imports: [JobProgress, MatButton, MatSlider, MatSliderThumb, ReactiveFormsModule],
  templateUrl: './compare.html',
  styleUrl: './compare.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Compare {
  protected readonly job = new Job<number, Run[]>(
    () => new Worker(new URL('./measure.worker', import.meta.url), { type: 'module' }),
  );
  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly maxDisks = MAX_POSITION_DISKS;
  protected readonly diskControl = new FormControl(20, { nonNullable: true });
  protected readonly disks = toSignal(this.diskControl.valueChanges, {
    initialValue: this.diskControl.value,
  });
  protected readonly isEstimate = computed(() => this.disks() > MOST_MEASURED);
  protected readonly measuredDisks = computed(() =>
    this.isEstimate() ? SAMPLE_DISKS : this.disks(),
  );
  private readonly moves = computed(() => 2n ** BigInt(this.disks()) - 1n);

  /** Each algorithm's own moves for three disks. */
  protected readonly samples = ALGORITHMS.map((algorithm) => {
    const moves: string[] = [];
    algorithm(3, (_, from, to) => moves.push(`${from}→${to}`));
    return moves.join(' ');
  });

  protected readonly columns = computed(() => {
    const words = this.texts().compare;
    const moves = this.moves();
    const predictions = [
      { moves, calls: moves, deepestStack: this.disks() },
      { moves, calls: 1, deepestStack: 1 },
    ];
    return predictions.map((predicted, index) => {
      const run = this.job.result()?.[index];
      const counts = run && !this.isEstimate() ? run : predicted;
      const time = run && words.duration((run.milliseconds * Number(moves)) / run.moves);
      const label = this.isEstimate() ? words.estimated : words.measured;
      return {
        name: words.algorithms[index].name,
        figures: [
          [words.moves, words.number(counts.moves)],
          [words.calls, words.number(counts.calls)],
          [words.deepestStack, words.number(counts.deepestStack)],
          [words.time, time ? label(time) : words.notMeasured],
        ],
      };
    });
  });
  protected readonly byHand = computed(() => {
    const { byHand, duration } = this.texts().compare;
    return byHand(duration(Number(this.moves()) * 1000));
  });
  protected readonly outcome = computed(() => {
    const { agree, differ, scaled } = this.texts().compare;
    const [recursive, iterative] = this.job.result() ?? [];
    if (!recursive) return '';
    const agreement = recursive.checksum === iterative.checksum ? agree(recursive.moves) : differ;
    return this.isEstimate() ? `${scaled(SAMPLE_DISKS)} ${agreement}` : agreement;
  });

  constructor() {
    // Discard the measurement when the number of disks to measure changes.
    effect((onCleanup) => {
      this.measuredDisks();
      onCleanup(() => this.job.cancel());
    });
  }
}
