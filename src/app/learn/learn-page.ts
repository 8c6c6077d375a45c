import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { HanoiBoard, HanoiDiskStepper, MAX_DISKS } from 'ngx-hanoi';
import { HanoiMap, HanoiScrubber } from 'ngx-hanoi/analysis';
import { classicPuzzle, distance, towerAfter, type Position } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { Drafts } from '../shared/drafts';
import { Compare } from './compare/compare';
import { BinaryCounter } from './counter/binary-counter';
import { LEARN_TEXTS } from './learn-texts';
import { CallStack } from './recursion/call-stack';
import { CallTree } from './recursion/call-tree';
import { stackAt } from './recursion/calls';

const WholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));
const DRAFT = {
  name: 'learn',
  version: 1,
  schema: v.object({
    disks: v.pipe(WholeNumber, v.minValue(1), v.maxValue(MAX_DISKS)),
    step: WholeNumber,
  }),
};

@Component({
  selector: 'app-learn-page',
  imports: [
    BinaryCounter,
    CallStack,
    CallTree,
    Compare,
    HanoiBoard,
    HanoiDiskStepper,
    HanoiMap,
    HanoiScrubber,
  ],
  templateUrl: './learn-page.html',
  styleUrl: './learn-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LearnPage {
  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly disks = signal(4);
  protected readonly steps = computed(() => 2 ** this.disks() - 1);
  protected readonly step = linkedSignal({ source: this.disks, computation: () => 0 });
  protected readonly puzzle = computed(() => classicPuzzle(this.disks()));
  protected readonly position = computed(() => towerAfter(this.disks(), BigInt(this.step())));
  protected readonly stack = computed(() => stackAt(this.disks(), this.step()));
  /** The solution is one straight side of the map, so its two ends draw it. */
  protected readonly path = computed(() => [this.puzzle().start, this.position()]);
  /** Why a node that was just picked could not be shown, until the next step. */
  protected readonly detour = linkedSignal({ source: this.position, computation: () => '' });

  protected readonly lastMove = computed(() => {
    const call = this.stack()[this.stack().length - 1];
    return this.step() > 0 ? this.texts().moved(call) : this.texts().begin;
  });

  constructor() {
    const drafts = inject(Drafts);
    const isRestored = signal(false);
    // Not earlier: hydration expects the page that was prerendered.
    afterNextRender(() => {
      const { disks = this.disks(), step = 0 } = drafts.read(DRAFT) ?? {};
      this.disks.set(disks);
      this.step.set(Math.min(step, this.steps()));
      isRestored.set(true);
    });
    effect(() => {
      if (isRestored()) drafts.write(DRAFT, { disks: this.disks(), step: this.step() });
    });
  }

  /** The step at a position or, off the solution, one as much nearer to the start as it is. */
  private stepNear(position: Position): number {
    const { start, goals } = this.puzzle();
    const [before, after] = [start, goals[0]].map((end) => Number(distance(end, position)));
    const isOnTheWay = before + after === this.steps();
    return isOnTheWay ? before : Math.round((this.steps() + before - after) / 2);
  }

  protected jumpTo(position: Position, scrubber: HanoiScrubber): void {
    scrubber.seek(this.stepNear(position));
    if (this.position() !== position) this.detour.set(this.texts().neverVisited(position));
  }
}
