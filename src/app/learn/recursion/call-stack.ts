import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import type { TowerCall } from 'ngx-hanoi/core';
import { LEARN_TEXTS } from '../learn-texts';
import { nameOf, stepOf } from './calls';

const LINE = { entry: 1, lastDisk: 2, firstCall: 4, move: 5, secondCall: 6 };

/** The code with its current line marked, and the calls in progress. */
@Component({
  selector: 'app-call-stack',
  template: `
    @let words = texts().recursion;
    <ol class="code" [attr.aria-label]="words.codeLabel">
      @for (line of words.code; track $index) {
        <li [attr.aria-current]="$index + 1 === currentLine() ? 'step' : null">
          <code>{{ line }}</code>
        </li>
      }
    </ol>
    <h4>{{ words.stack }}</h4>
    <ol #list class="stack" [attr.aria-label]="words.stack">
      @for (frame of frames(); track $index) {
        <li>
          <button
            type="button"
            [attr.aria-current]="$last ? 'step' : null"
            (click)="seek.emit(frame.step)"
          >
            <code [textContent]="frame.name"></code>
            <small [textContent]="words.atLine(frame.line)"></small>
          </button>
        </li>
      }
    </ol>
  `,
  styleUrl: './call-stack.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CallStack {
  readonly stack = input.required<readonly TowerCall[]>();
  readonly step = input.required<number>();
  readonly seek = output<number>();

  private readonly list = viewChild.required<ElementRef<HTMLElement>>('list');

  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly frames = computed(() =>
    this.stack().map((call) => ({
      name: nameOf(call),
      step: stepOf(call),
      line: this.lineOf(call),
    })),
  );
  protected readonly currentLine = computed(() => this.frames().at(-1)?.line);

  constructor() {
    // A deep stack scrolls, and its newest call is the one to see.
    afterRenderEffect(() => {
      this.frames();
      const list = this.list().nativeElement;
      list.scrollTop = list.scrollHeight;
    });
  }

  private lineOf(call: TowerCall): number {
    if (this.step() === 0) return LINE.entry;
    if (this.step() === stepOf(call)) return call.disk === 1 ? LINE.lastDisk : LINE.move;
    return this.step() < stepOf(call) ? LINE.firstCall : LINE.secondCall;
  }
}
