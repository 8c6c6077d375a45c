import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { HanoiBoard } from 'ngx-hanoi';
import { diskCount, engineOf, layoutOf, type Puzzle } from 'ngx-hanoi/core';
import { RULES_TEXTS } from '../../shared/rules/rules-texts';
import { MAKE_TEXTS } from './make-texts';

/** A puzzle's start and goal, drawn small, with its size and rules. */
@Component({
  selector: 'app-item-summary',
  imports: [HanoiBoard],
  template: `
    <div class="boards">
      <hanoi-board
        class="compact"
        [label]="texts().start"
        [position]="puzzle().start"
        [layout]="layout()"
      />
      <span aria-hidden="true">→</span>
      <hanoi-board
        class="compact"
        [label]="texts().goal"
        [position]="puzzle().goals[0]"
        [layout]="layout()"
      />
    </div>
    <p>
      <b>{{ texts().size(disks(), minimum()) }}</b>
      @if (puzzle().rules; as rules) {
        <span>{{ rulesTexts().name(rules) }}</span>
      }
      @if (sameAs(); as number) {
        <span [textContent]="texts().sameAs(number)"></span>
      }
      @if (minimum() > (moveLimit() ?? minimum())) {
        <span class="fault">{{ texts().overLimit }}</span>
      }
    </p>
  `,
  styleUrl: './item-summary.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ItemSummary {
  readonly puzzle = input.required<Puzzle>();
  readonly moveLimit = input.required<number | null>();
  readonly sameAs = input<number>();

  protected readonly texts = inject(MAKE_TEXTS);
  protected readonly rulesTexts = inject(RULES_TEXTS);
  protected readonly layout = computed(() => layoutOf(this.puzzle().rules));
  protected readonly disks = computed(() => diskCount(this.puzzle().start));
  protected readonly minimum = computed(() =>
    Number(engineOf(this.puzzle()).movesLeft(this.puzzle().start)),
  );
}
