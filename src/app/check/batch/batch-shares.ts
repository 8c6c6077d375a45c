import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { SolvedShare } from 'ngx-hanoi/batch';
import { CHECK_TEXTS } from '../check-texts';
import type { Series } from './groups';

/** Lists the share of answers solved, for each group and number of disks. */
@Component({
  selector: 'app-batch-shares',
  templateUrl: './batch-shares.html',
  styleUrl: './batch-shares.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BatchShares {
  readonly series = input.required<readonly Series[]>();

  protected readonly texts = inject(CHECK_TEXTS);

  protected details(share: SolvedShare): string {
    const { verdicts, statuses, number, firstError, interval, percent } = this.texts();
    const { low, high, cutOffUnsolved, unfinished, unreadable, illegal, failed } = share;
    const counted = (label: string, count: number): string | false =>
      count > 0 && `${label} ${number(count)}`;
    return [
      low !== undefined && high !== undefined && interval(percent(low), percent(high)),
      counted(statuses['cut-off'], cutOffUnsolved),
      counted(verdicts.unfinished, unfinished),
      counted(verdicts.unreadable, unreadable),
      counted(verdicts.illegal, illegal),
      share.firstError && firstError(share.firstError),
      counted(statuses.failed, failed),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** Rounded down, as in the CLI, so that 100% means that every answer was solved. */
  protected percent({ solved, total }: SolvedShare): string {
    return total > 0 ? this.texts().percent(Math.floor((100 * solved) / total) / 100) : '–';
  }
}
