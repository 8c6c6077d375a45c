import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  model,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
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
import type { BatchRequest, Grades } from './grade-files';
import { ShareChart } from './share-chart';

/** Files of answers, and how to check them. */
export interface BatchDraft {
  readonly files: readonly File[];
  readonly choice?: FieldChoice;
  readonly settings: Settings;
}

/** Grades a batch, and shows the full check of the answer that is picked. */
@Component({
  selector: 'app-batch-check',
  imports: [
    AnswerTable,
    JobProgress,
    ListCheck,
    MatButton,
    MatInputModule,
    PuzzleFields,
    ShareChart,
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
  protected readonly job = new Job<BatchRequest, Grades>(
    () => new Worker(new URL('./batch.worker', import.meta.url), { type: 'module' }),
  );
  /** The fields while they are typed in. */
  protected readonly settings = linkedSignal(() => this.draft().settings);
  protected readonly counts = computed(() => {
    const { answers = [], shares = [] } = this.job.result() ?? {};
    return {
      total: answers.length,
      solved: shares.reduce((sum, { solved }) => sum + solved, 0),
      doubted: shares.reduce((sum, { doubted }) => sum + doubted, 0),
      assisted: shares.reduce((sum, { assisted }) => sum + assisted, 0),
      unreadable: answers.filter(({ verdict }) => verdict === 'unreadable').length,
    };
  });
  /** A new object at each pick, so that picking an answer again shows it again. */
  protected readonly picked = linkedSignal({
    source: this.job.result,
    computation: (): { answer: Answer; list?: ListDraft } | undefined => undefined,
  });

  constructor() {
    effect(() => {
      const { files, choice, settings } = this.draft();
      const options = optionsOf(settings);
      untracked(() =>
        options ? this.job.run({ files, field: choice?.field, options }) : this.job.cancel(),
      );
    });
    afterRenderEffect(() => {
      if (!this.picked()) return;
      this.detail()?.nativeElement.focus({ preventScroll: true });
      this.detail()?.nativeElement.scrollIntoView();
    });
  }

  protected check(choice = this.draft().choice): void {
    this.draft.set({ files: this.draft().files, choice, settings: this.settings() });
  }

  protected chooseField({ fields }: FieldChoice, index: number): void {
    this.check({ fields, field: fields[index], isFieldSure: true });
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

  protected exportCsv({ answers }: Grades): void {
    download(
      new File([answersCsv(answers, this.word)], 'hanoi-verdicts.csv', { type: 'text/csv' }),
    );
  }
}
