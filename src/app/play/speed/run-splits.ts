import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { GameService, HanoiDiskColor } from 'ngx-hanoi';
import { formatGap, formatRunTime, aheadOrBehind } from './run-times';
import { SpeedGame } from './speed-game';
import { SPEED_TEXTS } from './speed-texts';

/** A table of when each disk reached its final place, compared with the rival's times. */
@Component({
  selector: 'app-run-splits',
  imports: [HanoiDiskColor],
  template: `
    @let words = texts().splits;
    <table [attr.aria-label]="words.title">
      <thead>
        <tr>
          <th scope="col" class="title" [textContent]="words.title"></th>
          <th scope="col" class="best" [textContent]="words.best"></th>
          <th scope="col" [textContent]="words.time"></th>
          <th scope="col" [textContent]="texts().gap"></th>
        </tr>
      </thead>
      <tbody>
        @for (row of rows(); track row.disk) {
          <tr data-testid="split">
            <th scope="row">
              <b aria-hidden="true" [hanoiDiskColor]="row.disk">{{ row.disk }}</b>
              <span class="hanoi-visually-hidden" [textContent]="words.disk(row.disk)"></span>
            </th>
            <td class="best" [textContent]="row.best"></td>
            <td [textContent]="row.time"></td>
            <td [class]="row.side" [textContent]="row.gap"></td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styleUrl: './run-splits.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunSplits {
  private readonly game = inject(GameService);
  private readonly speed = inject(SpeedGame);

  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly rows = computed(() =>
    Array.from({ length: this.game.disks() }, (_, place) => {
      const split = this.speed.splits().at(place);
      const best = this.speed.rival()?.splits[place];
      return {
        disk: this.game.disks() - place,
        best: best === undefined ? '–' : formatRunTime(best),
        time: split ? formatRunTime(split.time) : '–',
        gap: formatGap(split?.gap),
        side: aheadOrBehind(split?.gap),
      };
    }),
  );
}
