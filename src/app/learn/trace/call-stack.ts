import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { HanoiDiskColor } from 'ngx-hanoi';
import { LEARN_TEXTS } from '../learn-texts';
import type { Trace } from './trace';

const MOST_IN_A_COLUMN = 6;
/** A deeper stack shows only this many of its newest frames. */
const MOST_FRAMES = 16;

/** Every call in progress. There is room for the deepest stack, so nothing scrolls or shifts. */
@Component({
  selector: 'app-call-stack',
  imports: [HanoiDiskColor],
  template: `
    @let words = texts().recursion;
    <h3>{{ words.stack }}</h3>
    <ol [attr.aria-label]="words.stack" [class.deep]="isDeep()" [style.--frames]="room()">
      @for (frame of stack(); track $index) {
        <li>
          <button
            type="button"
            [hanoiDiskColor]="frame.call.disk"
            [disks]="trace().disks"
            [attr.aria-current]="$last ? 'step' : null"
            (click)="seek.emit(frame.call.firstStep)"
          >
            <code translate="no" [textContent]="frame.call.name"></code>
            <small [textContent]="frame.line ? words.atLine(frame.line) : words.returns"></small>
          </button>
        </li>
      }
    </ol>
  `,
  styleUrl: './call-stack.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CallStack {
  readonly trace = input.required<Trace>();
  readonly step = input.required<number>();
  readonly seek = output<number>();

  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly stack = computed(() => this.trace().stackAt(this.step()).slice(-MOST_FRAMES));
  protected readonly room = computed(() => Math.min(this.trace().depth, MOST_FRAMES));
  protected readonly isDeep = computed(() => this.room() > MOST_IN_A_COLUMN);
}
