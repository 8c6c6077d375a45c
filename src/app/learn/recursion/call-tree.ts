import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { HanoiDiskColor } from 'ngx-hanoi';
import { LEARN_TEXTS } from '../learn-texts';
import { callsOf, lastStepOf, nameOf, type Call } from './calls';

const LEVELS = 5;

/** Each call beside the two that it makes. A deeper tree is shown five levels at a time. */
@Component({
  selector: 'app-call-tree',
  imports: [HanoiDiskColor],
  templateUrl: './call-tree.html',
  styleUrl: './call-tree.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CallTree {
  readonly stack = input.required<readonly Call[]>();
  readonly step = input.required<number>();
  readonly seek = output<number>();

  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly nameOf = nameOf;
  protected readonly disks = computed(() => this.stack()[0].disk);
  protected readonly current = computed(() => this.stack()[this.stack().length - 1]);
  protected readonly top = computed(() => {
    const largest = Math.ceil(this.current().disk / LEVELS) * LEVELS;
    return this.stack()[Math.max(0, this.disks() - largest)];
  });
  protected readonly levels = computed(() => {
    const levels = [[this.top()]];
    while (levels.length < Math.min(LEVELS, this.top().disk)) {
      levels.push(levels[levels.length - 1].flatMap(callsOf));
    }
    return levels;
  });
  protected readonly highlight = computed(() => {
    const level = this.top().disk - this.current().disk;
    const calls = this.levels()[level];
    const index = calls.findIndex(({ firstStep }) => firstStep === this.current().firstStep);
    return { '--level': level, '--index': index, '--calls': calls.length };
  });

  protected stateOf(call: Call): 'ahead' | 'running' | 'done' {
    if (this.step() < call.firstStep) return 'ahead';
    return this.step() > lastStepOf(call) ? 'done' : 'running';
  }
}
