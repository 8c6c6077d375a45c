import { computed, inject, Injectable, InjectionToken } from '@angular/core';
import { injectSavedItem } from 'ngx-hanoi';
import type { PuzzleSet } from '../puzzle-set';
import { NEW_TRIAL, sittingFormat, type Sitting, type Trial } from './sitting';

/** The set that is being taken. */
export const PUZZLE_SET = new InjectionToken<PuzzleSet>('PUZZLE_SET');

/** The sitting of this set that this browser holds. */
@Injectable()
export class SittingStore {
  readonly set = inject(PUZZLE_SET);
  private readonly saved = injectSavedItem(sittingFormat(this.set));

  readonly sitting = this.saved.value;
  /** The trial on the board, its number from 1, and its puzzle. */
  readonly trial = computed(() => this.sitting()?.trials.at(-1));
  readonly number = computed(() => this.sitting()?.trials.length ?? 1);
  readonly item = computed(() => this.set.items[this.sitting()?.order[this.number() - 1] ?? 0]);
  readonly doneCount = computed(() => this.number() - Number(!this.trial()?.outcome));
  readonly isComplete = computed(() => this.doneCount() === this.set.items.length);
  readonly hasResults = computed(() => !!this.sitting()?.trials[0].startedAt);
  /** Whether replacing the sitting would lose results. */
  readonly isOwingDownload = computed(() => this.hasResults() && !this.sitting()?.isDownloaded);

  replace(sitting: Sitting): void {
    this.saved.update(() => sitting);
  }

  addTrial(): void {
    this.update(({ trials }) =>
      trials.at(-1)?.outcome && trials.length < this.set.items.length
        ? { trials: [...trials, NEW_TRIAL] }
        : {},
    );
  }

  /** Changes the trial on the board, unless it has ended. */
  note(change: (trial: Trial) => Partial<Trial>): void {
    this.update(({ trials }) => {
      const trial = trials[trials.length - 1];
      if (trial.outcome) return {};
      return {
        trials: [...trials.slice(0, -1), { ...trial, ...change(trial) }],
        isDownloaded: false,
      };
    });
  }

  markDownloaded(isDownloaded = true): void {
    this.update(() => ({ isDownloaded }));
  }

  private update(change: (sitting: Sitting) => Partial<Sitting>): void {
    this.saved.update((sitting) => sitting && { ...sitting, ...change(sitting) });
  }
}
