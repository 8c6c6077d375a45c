import { computed, inject, Injectable, InjectionToken } from '@angular/core';
import { download } from '../../shared/download';
import type { PuzzleSet } from '../puzzle-set';
import type { Visitor } from '../set-link';
import { SavedSittings } from './saved-sittings';
import { isComplete, NEW_TRIAL, withTrialChange, type Trial } from './sitting';

/** The set that is being taken. */
export const PUZZLE_SET = new InjectionToken<PuzzleSet>('PUZZLE_SET');
export const VISITOR = new InjectionToken<Visitor>('VISITOR');
/** The storage key of the sitting on show. */
export const SITTING_KEY = new InjectionToken<string>('SITTING_KEY');

/** Reads and updates the saved sitting that this tab shows. */
@Injectable()
export class SittingStore {
  readonly set = inject(PUZZLE_SET);
  private readonly visitor = inject(VISITOR);
  private readonly key = inject(SITTING_KEY);
  private readonly saved = inject(SavedSittings);

  /** A link with an ID, or with an unfilled placeholder for one, is meant for only one person. */
  readonly offersNewParticipant =
    this.set.offers.newParticipant && !this.visitor.id && !this.visitor.placeholder;
  /** Undefined once the sitting has been erased, in any tab. */
  readonly sitting = computed(() => this.saved.all().find(({ key }) => key === this.key)?.sitting);
  /** The trial on the board, its number from 1, and its puzzle. */
  readonly trial = computed(() => this.sitting()?.trials.at(-1));
  readonly number = computed(() => this.sitting()?.trials.length ?? 1);
  readonly item = computed(() => this.set.items[this.sitting()?.order[this.number() - 1] ?? 0]);
  readonly doneCount = computed(() => this.number() - Number(!this.trial()?.outcome));
  readonly isComplete = computed(() => this.doneCount() === this.set.items.length);

  addTrial(): void {
    const sitting = this.saved.latest(this.key);
    if (sitting?.trials.at(-1)?.outcome && !isComplete(sitting))
      this.saved.save(this.key, { ...sitting, trials: [...sitting.trials, NEW_TRIAL] });
  }

  /** Changes the trial on the board, unless it has ended. */
  updateTrial(change: (trial: Trial) => Partial<Trial>): void {
    const sitting = this.saved.latest(this.key);
    const updated = sitting && withTrialChange(sitting, change);
    if (updated) this.saved.save(this.key, updated);
  }

  download(): void {
    const sitting = this.saved.latest(this.key);
    if (sitting) download(this.saved.fileOf({ key: this.key, sitting }, this.set));
  }

  removeLeftovers(): void {
    this.saved.removeLeftovers(this.key);
  }
}
