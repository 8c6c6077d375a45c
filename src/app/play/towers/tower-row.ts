import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { formatTime, HanoiDiskColor, HanoiRecords, HanoiStars, starsFor } from 'ngx-hanoi';
import { diskCount, engineOf, puzzleId, type Puzzle } from 'ngx-hanoi/core';
import { formatLink } from '../../shared/links/links';
import { TOWER_TEXTS } from './tower-texts';

/** A puzzle's record, as a link to the puzzle. */
@Component({
  selector: 'app-tower-row',
  imports: [HanoiDiskColor, HanoiStars, RouterLink],
  template: `
    <a data-testid="tower" [routerLink]="link()">
      <span
        class="disk"
        role="img"
        [attr.aria-label]="texts().disks(disks())"
        [hanoiDiskColor]="disks()"
        >{{ disks() }}</span
      >
      @if (label(); as label) {
        <span [textContent]="label"></span>
      } @else {
        <hanoi-stars [stars]="stars()" />
      }
      <span class="figures">
        @if (record(); as record) {
          <span [textContent]="record.moves ? texts().moves(record.moves) : ''"></span>
          <b [textContent]="formatTime(record.time)"></b>
        } @else {
          <span [textContent]="texts().next"></span>
          <b class="play" [textContent]="texts().play"></b>
        }
      </span>
    </a>
  `,
  styleUrls: ['../../shared/card.scss', './tower-row.scss'],
  host: { role: 'listitem' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TowerRow {
  readonly puzzle = input.required<Puzzle>();
  /**
   * A text to show instead of the stars. Use it where counting the stars would be slow, since that
   * can mean searching all of the puzzle's positions.
   */
  readonly label = input<string>();

  private readonly records = inject(HanoiRecords).all;
  private readonly router = inject(Router);

  protected readonly texts = inject(TOWER_TEXTS);
  protected readonly formatTime = formatTime;
  protected readonly disks = computed(() => diskCount(this.puzzle().start));
  protected readonly record = computed(() => this.records()[puzzleId(this.puzzle())]);
  protected readonly link = computed(() =>
    this.router.parseUrl(`/puzzles${formatLink({ puzzle: this.puzzle() })}`),
  );
  protected readonly stars = computed(() => {
    const [puzzle, record] = [this.puzzle(), this.record()];
    if (!record) return 0;
    const minimumMoves = Number(engineOf(puzzle).movesLeft(puzzle.start));
    return starsFor({ moveCount: record.moves ?? Infinity, minimumMoves, assisted: false });
  });
}
