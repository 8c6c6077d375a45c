import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { GameService, HanoiDiskColor } from 'ngx-hanoi';
import { formatGap, formatRunTime, sideOf } from './run-times';
import { SpeedGame } from './speed-game';
import { SPEED_TEXTS } from './speed-texts';

/** When each disk reached home, beside the best run. */
@Component({
  selector: 'app-run-splits',
  imports: [HanoiDiskColor],
  template: `
    @let words = texts().splits;
    <table [attr.aria-label]="words.title">
      <thead>
        <tr>
          <th scope="col" class="title" [textContent]="words.title"></th>
          <th scope="col" [textContent]="words.best"></th>
          <th scope="col" [textContent]="words.time"></th>
          <th scope="col" [textContent]="texts().gap"></th>
        </tr>
      </thead>
      <tbody>
        @for (disk of disks(); track disk) {
          @let split = speed.splits().at($index);
          @let best = speed.rival()?.splits?.at($index);
          <tr data-testid="split">
            <th scope="row">
              <b aria-hidden="true" [hanoiDiskColor]="disk">{{ disk }}</b>
              <span class="hanoi-visually-hidden" [textContent]="words.disk(disk)"></span>
            </th>
            <td class="best" [textContent]="best === undefined ? '–' : formatRunTime(best)"></td>
            <td [textContent]="split ? formatRunTime(split.time) : '–'"></td>
            <td [class]="sideOf(split?.gap)" [textContent]="formatGap(split?.gap)"></td>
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

  protected readonly speed = inject(SpeedGame);
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly formatRunTime = formatRunTime;
  protected readonly formatGap = formatGap;
  protected readonly sideOf = sideOf;
  protected readonly disks = computed(() =>
    Array.from({ length: this.game.disks() }, (_, place) => this.game.disks() - place),
  );
}
