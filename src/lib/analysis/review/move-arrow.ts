import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  type InputSignal,
} from '@angular/core';
import { PEGS, type Move, type Peg } from 'ngx-hanoi/core';

/**
 * Draws a move as an arrow over the `hanoi-board` with which it shares a positioned parent. A longer
 * move arches higher and wider, so that two arrows from one peg stay apart.
 */
@Component({
  selector: 'hanoi-move-arrow',
  template: `
    <div class="arch" [class.leftward]="columns().leftward" [class.loop]="columns().span === 0">
      <span class="label">
        <svg viewBox="0 0 12 12"><path [attr.d]="signs[kind()]" /></svg>
        @if (label()) {
          <span [textContent]="label()"></span>
        }
      </span>
    </div>
  `,
  styleUrl: './move-arrow.scss',
  host: {
    'aria-hidden': 'true',
    '[class]': 'kind()',
    '[attr.data-move]': 'move().from + move().to',
    '[style.--_pegs]': 'pegs().length',
    '[style.--_first]': 'columns().first',
    '[style.--_span]': 'columns().span',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiMoveArrow {
  readonly move = input.required<Move>();
  readonly kind: InputSignal<'best' | 'mistake' | 'illegal'> = input<
    'best' | 'mistake' | 'illegal'
  >('best');
  /** A word to write on the arrow. */
  readonly label = input<string>();
  /** The board's pegs from left to right, each in a column of the same width. */
  readonly pegs = input<readonly Peg[]>(PEGS);

  protected readonly signs = {
    best: 'M2 6.5l3 3 5-7',
    mistake: 'M3 3l6 6M9 3l-6 6',
    illegal: 'M1 6h10',
  };
  protected readonly columns = computed(() => {
    const [from, to] = [this.move().from, this.move().to].map((peg) => this.pegs().indexOf(peg));
    return { first: Math.min(from, to), span: Math.abs(to - from), leftward: to < from };
  });
}
