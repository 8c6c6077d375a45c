import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { SolvedShare } from 'ngx-hanoi/batch';
import { CHECK_TEXTS } from '../check-texts';

/** A bar for each number of disks: the share of its answers that are solved. */
@Component({
  selector: 'app-share-chart',
  template: `
    <h3>{{ texts().shares }}</h3>
    <ul data-testid="shares">
      @for (group of shares(); track group.disks) {
        <li>
          <span>{{ texts().size(group.disks) }}</span>
          <span class="bar" [style.--share.%]="group.share * 100"></span>
          <strong>{{ percent(group.share) }}</strong>
          <small>{{ texts().outOf(group.solved, group.total) }}</small>
        </li>
      }
    </ul>
  `,
  styleUrl: './share-chart.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareChart {
  readonly shares = input.required<readonly SolvedShare[]>();

  protected readonly texts = inject(CHECK_TEXTS);

  /** Never 100% while one has failed. */
  protected percent(share: number): string {
    return this.texts().percent(share < 1 ? Math.min(share, 0.99) : 1);
  }
}
