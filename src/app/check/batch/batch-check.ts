import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  model,
  signal,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { formatCsv, isSolved, summaryRows } from 'ngx-hanoi/batch';
import { download } from '../../shared/download';
import { Job } from '../../shared/jobs/job';
import { JobProgress } from '../../shared/jobs/job-progress';
import { injectNoteWords } from '../../shared/note-texts';
import { CHECK_TEXTS } from '../check-texts';
import { ListCheck, type ListDraft } from '../list/list-check';
import type { FieldChoice } from '../open-files';
import { PuzzleFields } from '../puzzle/puzzle-fields';
import { optionsOf, settingsOf, type Settings } from '../puzzle/settings';
import type { Answer } from './answer';
import { AnswerTable } from './answer-table';
import { answersCsv } from './answers-csv';
import type { BatchRequest } from './grade-files';
import { BatchShares } from './batch-shares';
import { groupingsOf, seriesOf } from './groups';
import { ShareFigure } from './share-figure';

/** Files of answers, and how to check them. */
export interface BatchDraft extends Omit<BatchRequest, 'options'> {
  readonly choice?: FieldChoice;
  readonly settings: Settings;
}

/** Grades a batch, and shows the details of the selected answer. */
@Component({
  selector: 'app-batch-check',
  imports: [
    AnswerTable,
    BatchShares,
    JobProgress,
    ListCheck,
    MatButton,
    MatInputModule,
    PuzzleFields,
    ShareFigure,
  ],
  templateUrl: './batch-check.html',
  styleUrl: './batch-check.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BatchCheck {
  readonly draft = model.required<BatchDraft>();

  private readonly table = viewChild(AnswerTable);
  private readonly detail = viewChild<ElementRef<HTMLElement>>('detail');
  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly word = injectNoteWords();
  protected readonly job = new Job<BatchRequest, Answer[]>(
    () => new Worker(new URL('./batch.worker', import.meta.url), { type: 'module' }),
  );
  /** The settings as they are being typed. `check` copies them to the draft. */
  protected readonly settings = linkedSignal(() => this.draft().settings);
  protected readonly counts = computed(() => {
    const all = this.job.result() ?? [];
    const answers = all.filter(({ status }) => status !== 'failed');
    const count = (test: (answer: Answer) => unknown): number => answers.filter(test).length;
    return {
      total: answers.length,
      failed: all.length - answers.length,
      cutOff: count(({ status }) => status === 'cut-off'),
      solved: count(isSolved),
      doubted: count(({ doubts }) => doubts.length),
      assisted: count(({ assisted }) => assisted),
      unreadable: count(({ status, verdict }) => verdict === 'unreadable' && status !== 'cut-off'),
      unsized: count(({ disks, assumed }) => disks === undefined || assumed?.includes('disks')),
    };
  });
  protected readonly groupings = computed(() => groupingsOf(this.job.result() ?? []));
  protected readonly chosenGrouping = signal('model');
  protected readonly by = computed(() =>
    this.groupings().find((name) => name === this.chosenGrouping()),
  );
  protected readonly series = computed(() =>
    seriesOf(this.job.result() ?? [], this.by(), this.texts().noGroup),
  );
  /**
   * The selected answer. Each pick makes a new object, so that picking the same answer again
   * scrolls to it again.
   */
  protected readonly picked = linkedSignal({
    source: this.job.result,
    computation: (): { answer: Answer; list?: ListDraft } | undefined => undefined,
  });

  constructor() {
    effect(() => {
      const { files, field, promptField, settings } = this.draft();
      const options = optionsOf(settings);
      untracked(() =>
        options ? this.job.run({ files, field, promptField, options }) : this.job.cancel(),
      );
    });
    afterRenderEffect(() => {
      if (!this.picked()) return;
      this.detail()?.nativeElement.focus({ preventScroll: true });
      this.detail()?.nativeElement.scrollIntoView();
    });
  }

  protected check(asked?: Pick<BatchDraft, 'field' | 'promptField'>): void {
    this.draft.set({ ...this.draft(), ...asked, settings: this.settings() });
  }

  protected pick(answer: Answer): void {
    const { checked } = answer;
    const list = checked && {
      text: checked.text,
      settings: settingsOf(checked.options),
      isChecked: true,
    };
    this.picked.set({ answer, list });
  }

  protected backToTable(): void {
    this.table()?.focusSelected();
    this.picked.set(undefined);
  }

  protected exportSummary(): void {
    const rows = summaryRows(this.series().flatMap(({ shares }) => shares));
    download(new File([formatCsv(rows)], 'hanoi-summary.csv', { type: 'text/csv' }));
  }

  protected exportCsv(answers: readonly Answer[]): void {
    download(
      new File([answersCsv(answers, this.word)], 'hanoi-verdicts.csv', { type: 'text/csv' }),
    );
  }
}
