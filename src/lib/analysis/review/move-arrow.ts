import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { PEGS, type Move } from 'ngx-hanoi/core';

/** The width of a peg's column in the drawing. */
const COLUMN = 100;

/** Draws a move as an arrow over the `hanoi-board` with which it shares a positioned parent. */
@Component({
  selector: 'hanoi-move-arrow',
  template: `
    <svg viewBox="0 0 300 44" preserveAspectRatio="none" aria-hidden="true">
      <path [attr.d]="shape().arrow" />
      @if (kind() === 'illegal') {
        <path class="badge" [attr.d]="shape().badge" />
        <path class="bar" [attr.d]="shape().bar" />
      }
    </svg>
  `,
  styleUrl: './move-arrow.scss',
  host: { '[class]': 'kind()', '[attr.data-move]': 'move().from + move().to' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiMoveArrow {
  readonly move = input.required<Move>();
  readonly kind = input<'best' | 'mistake' | 'illegal'>('best');

  protected readonly shape = computed(() => {
    const { from, to } = this.move();
    const [source, target] = [from, to].map((peg) => (PEGS.indexOf(peg) + 0.5) * COLUMN);
    // A move to its own peg is a loop.
    const [tail, head] = from === to ? [source - 14, target + 14] : [source, target];
    const middle = (tail + head) / 2;
    return {
      arrow: `M${tail} 42C${tail} 2 ${head} 2 ${head} 42m-5-8l5 8l4-9`,
      badge: `M${middle} 12h0`,
      bar: `M${middle - 2} 12h4`,
    };
  });
}
