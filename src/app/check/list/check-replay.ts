import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { HanoiBoard, MAX_DISKS, MAX_MOVES } from 'ngx-hanoi';
import { HanoiMoveArrow, HanoiReview, type ReviewedMove } from 'ngx-hanoi/analysis';
import { layoutOf, type CheckResult, type Peg, type Puzzle } from 'ngx-hanoi/core';
import { withVariants } from 'ngx-hanoi/variants';
import { injectNoteWords } from '../../shared/note-texts';
import { CHECK_TEXTS } from '../check-texts';

/**
 * Replays a checked list's legal moves, or opens at the illegal one. For a very long list it shows
 * only the final position.
 */
@Component({
  selector: 'app-check-replay',
  imports: [HanoiBoard, HanoiMoveArrow, HanoiReview],
  providers: withVariants().providers,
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
        [endNote]="fault && word(result().note)"
        [summaryNote]="fault && texts().beforeFault(moves.length)"
      />
    } @else {
      <p>{{ texts().noReplay(maxDisks, maxMoves) }}</p>
      <div>
        <hanoi-board
          data-testid="review-board"
          [position]="result().end ?? puzzle().start"
          [layout]="layout()"
        />
        @if (fault) {
          <hanoi-move-arrow
            data-testid="fault"
            kind="illegal"
            [move]="fault"
            [pegs]="layout().pegs"
          />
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
  protected readonly word = injectNoteWords();
  protected readonly maxDisks = MAX_DISKS;
  protected readonly maxMoves = MAX_MOVES;
  protected readonly layout = computed(() => layoutOf(this.puzzle().rules));
  protected readonly moves = computed(() => {
    const pegs = this.result().legalMoves ?? '';
    if (this.puzzle().start.length > MAX_DISKS || pegs.length > 2 * MAX_MOVES) return undefined;
    const allowed = new Set(this.layout().moves.map(({ from, to }) => from + to));
    return (pegs.match(/../g) ?? []).map((move): ReviewedMove => ({
      from: move[0] as Peg,
      to: move[1] as Peg,
      // A legal move that the rule forbids can only be an Undo in an exported game.
      input: allowed.has(move) ? undefined : 'undo',
    }));
  });
}
