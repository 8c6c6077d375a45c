import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { HanoiDiskColor } from 'ngx-hanoi';
import { LEARN_TEXTS } from '../learn-texts';
import type { Trace, TracedCall } from './trace';

const LEVELS = 5;
/** A call narrower than this share of the tree could not be seen, let alone pressed. */
const NARROWEST = 1 / 32;

/** A call's box in the tree. Its inner calls divide its width equally. */
interface Branch {
  readonly call: TracedCall;
  readonly level: number;
  readonly offset: number;
  readonly size: number;
}

function branchesOf(branch: Branch): Branch[] {
  const calls = branch.level + 1 < LEVELS ? branch.call.calls() : [];
  const [level, size] = [branch.level + 1, branch.size / calls.length];
  if (size < NARROWEST) return [branch];
  const inner = calls.map((call, at) => ({ call, level, size, offset: branch.offset + at * size }));
  return [branch, ...inner.flatMap(branchesOf)];
}

/** Draws the tree of calls. A deeper tree is shown five levels at a time. */
@Component({
  selector: 'app-call-tree',
  imports: [HanoiDiskColor],
  templateUrl: './call-tree.html',
  styleUrl: './call-tree.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CallTree {
  readonly trace = input.required<Trace>();
  readonly step = input.required<number>();
  /** The caption, used when the tree is shown from its root. */
  readonly lead = input('');
  readonly seek = output<number>();

  private readonly stack = computed(() => this.trace().stackAt(this.step()));

  protected readonly texts = inject(LEARN_TEXTS);
  /** How many levels of the tree are hidden above the part that is shown. */
  protected readonly above = computed(() => {
    const { depth } = this.trace();
    const height = depth - this.stack().length + 1;
    return Math.max(0, depth - Math.ceil(height / LEVELS) * LEVELS);
  });
  protected readonly top = computed(() => this.stack().at(this.above())?.call);
  protected readonly levels = computed(() => Math.min(LEVELS, this.trace().depth - this.above()));
  protected readonly branches = computed(() => {
    const call = this.top();
    return call ? branchesOf({ call, level: 0, offset: 0, size: 1 }) : [];
  });
  protected readonly current = computed(() =>
    this.branches().findLast(({ call }) => this.stateOf(call) === 'running'),
  );

  protected placeOf({ level, offset, size }: Branch): Record<string, number> {
    return { '--level': level, '--offset': offset, '--size': size };
  }

  protected stateOf({ firstStep, lastStep }: TracedCall): 'ahead' | 'running' | 'done' {
    if (this.step() < firstStep) return 'ahead';
    return this.step() > lastStep ? 'done' : 'running';
  }
}
