import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { Job } from '../../jobs/job';
import { JobProgress } from '../../jobs/job-progress';
import { formatDuration } from './format-duration';
import { ALGORITHMS, type Run } from './measure';

/** A billion moves each. Above this, a smaller tower is measured and its time scaled up. */
const MOST_MEASURED = 30;
const SAMPLE_DISKS = 24;

const count = (value: number | bigint): string => value.toLocaleString('en-US');

@Component({
  selector: 'app-compare',
  imports: [JobProgress, MatButton, MatSlider, MatSliderThumb],
  templateUrl: './compare.html',
  styleUrl: './compare.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Compare {
  protected readonly job = new Job<number, Run[]>(
    () => new Worker(new URL('./measure.worker', import.meta.url), { type: 'module' }),
  );
  protected readonly disks = signal(20);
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
    const moves = this.moves();
    const predicted = [
      { name: 'Recursive', moves, calls: moves, deepestStack: this.disks() },
      { name: 'Iterative', moves, calls: 1, deepestStack: 1 },
    ];
    return predicted.map((column, index) => {
      const run = this.job.result()?.[index];
      const counts = run && !this.isEstimate() ? run : column;
      const time = run && formatDuration((run.milliseconds * Number(moves)) / run.moves);
      return {
        name: column.name,
        figures: [
          ['Moves', count(counts.moves)],
          ['Calls', count(counts.calls)],
          ['Deepest stack', count(counts.deepestStack)],
          [
            'Time here',
            time ? `${time} (${this.isEstimate() ? 'estimate' : 'measured'})` : 'not measured yet',
          ],
        ],
      };
    });
  });
  protected readonly byHand = computed(() => formatDuration(Number(this.moves()) * 1000));
  protected readonly outcome = computed(() => {
    const [recursive, iterative] = this.job.result() ?? [];
    if (!recursive) return '';
    const agreement =
      recursive.checksum === iterative.checksum
        ? `Both gave the same moves: the checksums over all ${count(recursive.moves)} agree.`
        : 'The two gave different moves.';
    return this.isEstimate()
      ? `The times are scaled up from ${SAMPLE_DISKS} disks. ${agreement}`
      : agreement;
  });

  protected setDisks(disks: number): void {
    const measured = this.measuredDisks();
    this.disks.set(disks);
    if (this.measuredDisks() !== measured) this.job.cancel();
  }
}
