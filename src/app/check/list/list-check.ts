import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  model,
  untracked,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { CheckDoubt, CheckResult } from 'ngx-hanoi/core';
import { LONGEST_STORED_DRAFT } from '../../shared/drafts';
import { Job } from '../../shared/jobs/job';
import { JobProgress } from '../../shared/jobs/job-progress';
import { CHECK_TEXTS } from '../check-texts';
import { PuzzleFields } from '../puzzle/puzzle-fields';
import {
  forAnotherText,
  NO_SETTINGS,
  optionsOf,
  withChange,
  type Settings,
} from '../puzzle/settings';
import { isEditable } from '../text/lines';
import { NumberedText } from '../text/numbered-text';
import { CheckReplay } from './check-replay';
import type { CheckRequest } from './check.worker';
import { Reading } from './reading';
import { Verdict } from './verdict';

/** A text and how to check it. */
export interface ListDraft {
  readonly text: string;
  readonly settings: Settings;
  /** Whether to check the text and show the verdict. An edit resets this to false. */
  readonly isChecked: boolean;
}

/** Checks one text, and shows its verdict, its replay and how it was read. */
@Component({
  selector: 'app-list-check',
  imports: [CheckReplay, JobProgress, MatButton, NumberedText, PuzzleFields, Reading, Verdict],
  templateUrl: './list-check.html',
  styleUrl: './list-check.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListCheck {
  readonly draft = model.required<ListDraft>();

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly job = new Job<CheckRequest, CheckResult>(
    () => new Worker(new URL('./check.worker', import.meta.url), { type: 'module' }),
  );
  private readonly text = computed(() => this.draft().text);
  protected readonly isEditable = computed(() => isEditable(this.text()));
  protected readonly isSaved = computed(() => this.text().length <= LONGEST_STORED_DRAFT);
  protected readonly hasSettings = computed(() =>
    Object.values({ ...this.draft().settings, taken: undefined }).some(Boolean),
  );
  /** The settings before each doubt's button was pressed, for "Back to the last reading". */
  protected readonly earlier = linkedSignal({
    source: this.text,
    computation: (): Settings[] => [],
  });
  /**
   * The latest result for this text. It outlasts the job's result, so that the other fields stay
   * filled while one is edited.
   */
  protected readonly latest = linkedSignal<
    { text: string; result?: CheckResult },
    CheckResult | undefined
  >({
    source: () => ({ text: this.text(), result: this.job.result() }),
    computation: ({ text, result }, last) =>
      last && last.source.text !== text ? undefined : (result ?? last?.value),
  });

  constructor() {
    effect(() => {
      const { text, settings, isChecked } = this.draft();
      const options = optionsOf(settings);
      untracked(() => (isChecked && options ? this.job.run({ text, options }) : this.job.cancel()));
    });
  }

  protected check(settings = this.draft().settings): void {
    this.draft.set({ text: this.text(), settings, isChecked: true });
  }

  protected checkIfWritten(settings?: Settings): void {
    if (this.text()) this.check(settings);
    else if (settings) this.edit(settings);
  }

  protected write(text: string, isChecked = false): void {
    this.draft.set({ text, settings: forAnotherText(this.draft().settings), isChecked });
  }

  protected edit(settings: Settings): void {
    this.draft.set({ text: this.text(), settings, isChecked: false });
  }

  protected takeReading(change: CheckDoubt['change']): void {
    const { settings } = this.draft();
    this.earlier.update((earlier) => [settings, ...earlier]);
    this.check(withChange(settings, change));
  }

  protected goBack(): void {
    const [settings, ...rest] = this.earlier();
    this.earlier.set(rest);
    this.check(settings);
  }

  protected clearSettings(): void {
    this.earlier.set([]);
    this.checkIfWritten(NO_SETTINGS);
  }
}
