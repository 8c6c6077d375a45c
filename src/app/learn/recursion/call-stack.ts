import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { HanoiDiskColor } from 'ngx-hanoi';
import { LEARN_TEXTS } from '../learn-texts';
import { nameOf, type Frame } from './calls';
import { lineOf, type Language } from './listings';

const MOST_IN_A_COLUMN = 6;

/** Every call in progress. There is room for the deepest stack, so nothing scrolls or shifts. */
@Component({
  selector: 'app-call-stack',
  imports: [HanoiDiskColor],
  template: `
    @let words = texts().recursion;
    <h3>{{ words.stack }}</h3>
    <ol [attr.aria-label]="words.stack" [class.deep]="isDeep()" [style.--rows]="rows()">
      @for (frame of stack(); track $index) {
        <li>
          <button
            type="button"
            [hanoiDiskColor]="frame.disk"
            [disks]="disks()"
            [attr.aria-current]="$last ? 'step' : null"
            (click)="seek.emit(frame.firstStep)"
          >
            <code translate="no" [textContent]="nameOf(frame)"></code>
            <small [textContent]="progressOf(frame)"></small>
          </button>
        </li>
      }
    </ol>
  `,
  styleUrl: './call-stack.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CallStack {
  readonly stack = input.required<readonly Frame[]>();
  readonly language = input.required<Language>();
  readonly seek = output<number>();

  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly nameOf = nameOf;
  protected readonly disks = computed(() => this.stack()[0].disk);
  protected readonly isDeep = computed(() => this.disks() > MOST_IN_A_COLUMN);
  protected readonly rows = computed(() => Math.ceil(this.disks() / (this.isDeep() ? 2 : 1)));

  protected progressOf(frame: Frame): string {
    const { returns, atLine } = this.texts().recursion;
    return frame.stage === 'return' ? returns : atLine(lineOf(this.language(), frame));
  }
}
