import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  ElementRef,
  inject,
  Injector,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatPaginatorIntl } from '@angular/material/paginator';
import { Drafts } from '../shared/drafts';
import { FileDrop } from '../shared/file-drop';
import { Job } from '../shared/jobs/job';
import { JobProgress } from '../shared/jobs/job-progress';
import { injectNoteWords } from '../shared/note-texts';
import { BatchCheck, type BatchDraft } from './batch/batch-check';
import { BATCH_DRAFT, LIST_DRAFT } from './check-drafts';
import { CHECK_TEXTS } from './check-texts';
import { ListCheck, type ListDraft } from './list/list-check';
import type { FileProblem, Opened } from './open-files';
import { PaginatorTexts } from '../shared/table/paginator-texts';
import { FIELDS, forAnotherText, NO_SETTINGS } from './puzzle/settings';

/** Limits memory use: the page holds the text of every answer, for the detail view. */
const MAX_BATCH_MB = 256;

/** Checks one text or, once files of answers are opened, a batch. */
@Component({
  selector: 'app-check-page',
  imports: [BatchCheck, FileDrop, JobProgress, ListCheck, MatButton],
  providers: [{ provide: MatPaginatorIntl, useClass: PaginatorTexts }],
  templateUrl: './check-page.html',
  styleUrl: './check-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckPage {
  private readonly drafts = inject(Drafts);
  private readonly injector = inject(Injector);
  private readonly opener = viewChild.required<MatButton>('opener');
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly opening = new Job<readonly File[], Opened>(
    () => new Worker(new URL('./open.worker', import.meta.url), { type: 'module' }),
  );
  protected readonly list = signal<ListDraft>({
    text: this.typedBeforeHydration('text'),
    settings: {
      disks: this.typedBeforeHydration('disks'),
      start: this.typedBeforeHydration('start'),
      goal: this.typedBeforeHydration('goal'),
    },
    isChecked: false,
  });
  protected readonly batch = signal<BatchDraft | undefined>(undefined);
  private readonly word = injectNoteWords();
  private readonly fault = signal<FileProblem | 'too-large' | undefined>(undefined);
  protected readonly problem = computed(() => {
    const fault = this.fault();
    if (fault === 'too-large') return this.texts().tooLarge(MAX_BATCH_MB);
    return fault && this.texts().fileProblem(fault.name, this.word(fault.cause));
  });

  constructor() {
    effect(() => {
      const opened = this.opening.result();
      if (opened) untracked(() => this.show(opened));
    });
    afterNextRender(() => {
      const { text, settings } = this.list();
      if (text || FIELDS.some((field) => settings[field])) return this.saveList(this.list());
      this.list.set(this.drafts.read(LIST_DRAFT) ?? this.list());
      this.batch.set(this.drafts.read(BATCH_DRAFT));
    });
  }

  protected open(files: readonly File[]): void {
    const isTooLarge = files.reduce((sum, { size }) => sum + size, 0) > MAX_BATCH_MB * 2 ** 20;
    this.fault.set(isTooLarge ? 'too-large' : undefined);
    if (!isTooLarge) this.opening.run(files);
  }

  protected saveList(list: ListDraft): void {
    this.fault.set(undefined);
    this.list.set(list);
    this.drafts.write(LIST_DRAFT, list);
  }

  protected saveBatch(batch?: BatchDraft): void {
    this.fault.set(undefined);
    // Switching views removes the focused button, so move the focus.
    if (!batch !== !this.batch())
      afterNextRender(() => this.opener().focus('program', { preventScroll: true }), {
        injector: this.injector,
      });
    this.batch.set(batch);
    if (batch) this.drafts.write(BATCH_DRAFT, batch);
    else this.drafts.discard(BATCH_DRAFT);
  }

  private show(opened: Opened): void {
    if (opened.kind === 'problem') return this.fault.set(opened);
    // Start a batch with empty settings, so that those of an earlier text do not silently apply to
    // its rows.
    if (opened.kind === 'batch')
      return this.saveBatch({ files: opened.files, choice: opened.choice, settings: NO_SETTINGS });
    this.saveBatch(undefined);
    this.saveList({
      text: opened.text,
      settings: forAnotherText(this.list().settings),
      isChecked: true,
    });
  }

  /**
   * Reads what was typed into the prerendered page before hydration, which would otherwise erase
   * it.
   */
  private typedBeforeHydration(name: string): string {
    return this.element.querySelector<HTMLInputElement>(`[name="${name}"]`)?.value ?? '';
  }
}
