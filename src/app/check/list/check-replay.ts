import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { HanoiBoard, MAX_DISKS, MAX_MOVES } from 'ngx-hanoi';
import { HanoiMoveArrow, HanoiReview } from 'ngx-hanoi/analysis';
import type { CheckResult, Move, Puzzle } from 'ngx-hanoi/core';
import { CHECK_TEXTS } from '../check-texts';
import { positionAfter } from './position-after';

/** Plays the legal moves of a checked list, or opens at its fault. Of too long a list it shows the end. */
@Component({
  selector: 'app-check-replay',
  imports: [HanoiBoard, HanoiMoveArrow, HanoiReview],
  template: `
    @let fault = result().fault;
    <h3>{{ texts().replay }}</h3>
    @if (moves(); as moves) {
      <hanoi-review
        [autoplay]="!fault"
        [puzzle]="puzzle()"
        [moves]="moves"
        [startAt]="fault ? moves.length : 0"
        [fault]="fault"
        [endNote]="fault && result().message"
        [summaryNote]="fault && texts().beforeFault(moves.length)"
      />
    } @else {
      <p>{{ texts().noReplay(maxDisks, maxMoves) }}</p>
      <div>
        <hanoi-board data-testid="review-board" [position]="end()" />
        @if (fault) {
          <hanoi-move-arrow data-testid="fault" kind="illegal" [move]="fault" />
        }
      </div>
    }
  `,
  styleUrl: '../../shared/page.scss',
  styles: 'div { position: relative; } hanoi-board { height: 22rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckReplay {
  readonly result = input.required<CheckResult>();
  readonly puzzle = input.required<Puzzle>();

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly maxDisks = MAX_DISKS;
  protected readonly maxMoves = MAX_MOVES;
  private readonly pegs = computed(() => this.result().legalMoves ?? '');
  protected readonly end = computed(() => positionAfter(this.puzzle().start, this.pegs()));
  protected readonly moves = computed(() => {
    const pegs = this.pegs();
    if (this.puzzle().start.length > MAX_DISKS || pegs.length > 2 * MAX_MOVES) return undefined;
    return Array.from(
      { length: pegs.length / 2 },
      (_, index) => ({ from: pegs[2 * index], to: pegs[2 * index + 1] }) as Move,
    );
  });
}
