import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  viewChild,
} from '@angular/core';
import { MatTabLink, MatTabNav, MatTabNavPanel } from '@angular/material/tabs';
import { HanoiBoard, HanoiDiskStepper } from 'ngx-hanoi';
import { HanoiMap, HanoiScrubber } from 'ngx-hanoi/analysis';
import { classicPuzzle, distance, towerAfter, type Position } from 'ngx-hanoi/core';
import { Compare } from './compare/compare';
import { BinaryCounter } from './counter/binary-counter';
import { LEARN_TEXTS } from '../learn-texts';
import { Bookmark } from './place/bookmark';
import { lastStep, TABS } from './place/place';
import { CallStack } from '../trace/call-stack';
import { CallTree } from '../trace/call-tree';
import { movesMade, stackAt, stepOfMove } from './calls';
import { CodeListing } from './code-listing';
import { lessonTrace } from './lesson-trace';

@Component({
  selector: 'app-learn-page',
  imports: [
    BinaryCounter,
    CallStack,
    CallTree,
    CodeListing,
    Compare,
    HanoiBoard,
    HanoiDiskStepper,
    HanoiMap,
    HanoiScrubber,
    MatTabLink,
    MatTabNav,
    MatTabNavPanel,
  ],
  providers: [Bookmark],
  templateUrl: './learn-page.html',
  styleUrl: './learn-page.scss',
  host: {
    '(document:keydown.pagedown)': 'stepByClicker($event, 1)',
    '(document:keydown.pageup)': 'stepByClicker($event, -1)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LearnPage {
  private readonly bookmark = inject(Bookmark);
  private readonly scrubber = viewChild.required(HanoiScrubber);

  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly tabs = TABS;
  protected readonly tab = this.bookmark.tab;
  protected readonly disks = this.bookmark.disks;
  protected readonly step = this.bookmark.step;
  protected readonly language = this.bookmark.language;
  protected readonly steps = computed(() => lastStep(this.disks()));
  protected readonly trace = computed(() => lessonTrace(this.disks(), this.language()));
  protected readonly stack = computed(() => stackAt(this.disks(), this.step()));
  protected readonly frame = computed(() => this.stack()[this.stack().length - 1]);
  protected readonly moves = computed(() => movesMade(this.frame()));
  protected readonly puzzle = computed(() => classicPuzzle(this.disks()));
  protected readonly position = computed(() => towerAfter(this.disks(), BigInt(this.moves())));
  /** The path on the map. The solution runs along one straight side, so its two ends are enough. */
  protected readonly path = computed(() => [this.puzzle().start, this.position()]);
  /** A position picked on the map that the solution never visits. The next step clears it. */
  private readonly detour = linkedSignal<unknown, Position | undefined>({
    source: this.stack,
    computation: () => undefined,
  });

  protected readonly narration = computed(() => {
    const { faults, neverVisited, began, moved, returned } = this.texts();
    const [fault, detour, frame] = [this.bookmark.fault(), this.detour(), this.frame()];
    if (fault) return faults[fault](this.steps());
    if (detour) return neverVisited(detour);
    if (frame.stage === 'move') return moved(frame, this.moves(), 2 ** this.disks() - 1);
    return frame.stage === 'begin' ? began(frame) : returned(frame);
  });

  protected stepByClicker(event: Event, stride: 1 | -1): void {
    // Leave Page Up and Page Down to scroll an open dialog or menu.
    if (event.target instanceof Element && event.target.closest('.cdk-overlay-pane')) return;
    event.preventDefault();
    this.scrubber().seek(this.step() + stride);
  }

  protected jumpTo(position: Position): void {
    this.scrubber().seek(stepOfMove(this.disks(), this.moveNear(position)));
    this.detour.set(this.position() === position ? undefined : position);
  }

  /**
   * The number of the move that reaches `position`. For a position off the solution, it is
   * estimated from the distances to the start and the goal.
   */
  private moveNear(position: Position): number {
    const { start, goals } = this.puzzle();
    const [before, after] = [start, goals[0]].map((end) => Number(distance(end, position)));
    return Math.round((2 ** this.disks() - 1 + before - after) / 2);
  }
}
