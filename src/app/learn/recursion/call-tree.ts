import {
  afterRenderEffect,
  viewChild,
  type ElementRef,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
} from '@angular/core';
import { innerCalls, type TowerCall } from 'ngx-hanoi/core';
import { LEARN_TEXTS } from '../learn-texts';
import { nameOf, stepOf } from './calls';

const LEVELS = 4;

/** Each call above the two that it makes. A deep tree shows the levels around the current call. */
@Component({
  selector: 'app-call-tree',
  template: `
    @let words = texts().tree;
    <p>
      {{ words.lead }}
      @if (stack()[0].disk > levels().length) {
        <span [textContent]="words.part(nameOf(top()))"></span>
      }
    </p>
    <div #tree class="tree" role="group" [attr.aria-label]="words.title">
      @for (level of levels(); track $index) {
        <div class="level">
          @for (call of level; track $index) {
            <button
              type="button"
              [class.waiting]="isWaiting(call)"
              [class.done]="stepOf(call) < step()"
              [attr.aria-current]="stepOf(call) === step() ? 'step' : null"
              [attr.aria-description]="words.call(nameOf(call), stepOf(call))"
              (click)="seek.emit(stepOf(call))"
            >
              <b [textContent]="call.disk + ':'"></b>&ngsp;<span
                [textContent]="call.from + '→' + call.to"
              ></span>
            </button>
          }
        </div>
      }
    </div>
  `,
  styleUrl: './call-tree.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CallTree {
  readonly stack = input.required<readonly TowerCall[]>();
  readonly step = input.required<number>();
  readonly seek = output<number>();

  private readonly tree = viewChild.required<ElementRef<HTMLElement>>('tree');

  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly nameOf = nameOf;
  protected readonly stepOf = stepOf;
  protected readonly top = computed(() => {
    const stack = this.stack();
    // Above the smallest calls there is room to show what the current one calls, too.
    const below = Math.min(stack[stack.length - 1].disk, 2) - 1;
    return stack[Math.max(0, stack.length - LEVELS + below)];
  });
  protected readonly levels = computed(() => {
    const levels = [[this.top()]];
    while (levels.length < Math.min(LEVELS, this.top().disk)) {
      levels.push(levels[levels.length - 1].flatMap(innerCalls));
    }
    return levels;
  });

  constructor() {
    // On a phone the tree is wider than its card. Only the card scrolls, never the page.
    afterRenderEffect(() => {
      const share = (this.step() - stepOf(this.top())) / 2 ** this.top().disk + 0.5;
      const tree = this.tree().nativeElement;
      tree.scrollLeft = share * tree.scrollWidth - tree.clientWidth / 2;
    });
  }

  protected isWaiting(call: TowerCall): boolean {
    return this.stack().some(({ moveNumber }) => moveNumber === call.moveNumber);
  }
}
