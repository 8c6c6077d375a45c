import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MAX_DISKS, MAX_MOVES } from 'ngx-hanoi';
import { HanoiReview } from 'ngx-hanoi/analysis';
import type { CheckResult, Move } from 'ngx-hanoi/core';
import { CHECK_TEXTS } from './check-texts';

/** A replay that ends in a fault begins this many moves before it. */
const RUN_UP = 8;

/** Plays the legal moves of a checked list. */
@Component({
  selector: 'app-check-replay',
  imports: [HanoiReview],
  template: `
    @if (result().reading; as reading) {
      <section class="card">
        <h3>{{ texts().replay }}</h3>
        @if (moves(); as moves) {
          <hanoi-review
            autoplay
            [puzzle]="reading.puzzle"
            [moves]="moves"
            [startAt]="startAt()"
            [endNote]="fault()"
          />
        } @else {
          <p>{{ texts().noReplay(maxDisks, maxMoves) }}</p>
        }
      </section>
    }
  `,
  styleUrl: '../shared/page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckReplay {
  readonly result = input.required<CheckResult>();

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly maxDisks = MAX_DISKS;
  protected readonly maxMoves = MAX_MOVES;
  protected readonly moves = computed(() => {
    const { legalMoves: pegs, reading } = this.result();
    if (pegs === undefined || !reading) return undefined;
    if (reading.disks > MAX_DISKS || pegs.length > 2 * MAX_MOVES) return undefined;
    return Array.from(
      { length: pegs.length / 2 },
      (_, index) => ({ from: pegs[2 * index], to: pegs[2 * index + 1] }) as Move,
    );
  });
  protected readonly fault = computed(() =>
    this.result().verdict === 'illegal' ? this.result().message : undefined,
  );
  protected readonly startAt = computed(() =>
    Math.max(0, (this.result().illegalMove ?? 0) - 1 - RUN_UP),
  );
}
