import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  signal,
} from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatFormField, MatInput, MatLabel } from '@angular/material/input';
import type { CheckResult } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { Drafts, LONGEST_STORED_DRAFT } from '../shared/drafts';
import { Job } from '../shared/jobs/job';
import { JobProgress } from '../shared/jobs/job-progress';
import { readFile, readOptions, type CheckRequest } from './check-request';
import { CheckReplay } from './check-replay';
import { CHECK_TEXTS } from './check-texts';
import { Verdict } from './verdict';

/** A browser takes seconds to lay out more than this in a text box, so it is held outside. */
const LONGEST_SHOWN = 200_000;

const DRAFT = {
  name: 'check',
  version: 1,
  schema: v.object({
    text: v.string(),
    heldName: v.optional(v.string()),
    disks: v.string(),
    start: v.string(),
    goal: v.string(),
  }),
};

@Component({
  selector: 'app-check-page',
  imports: [
    CheckReplay,
    JobProgress,
    MatButton,
    MatFormField,
    MatInput,
    MatLabel,
    ReactiveFormsModule,
    Verdict,
  ],
  templateUrl: './check-page.html',
  styleUrl: './check-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckPage {
  private readonly drafts = inject(Drafts);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly longestKept = LONGEST_STORED_DRAFT;
  protected readonly options = ['disks', 'start', 'goal'] as const;
  protected readonly form = inject(NonNullableFormBuilder).group({
    text: this.typedEarly('text'),
    disks: this.typedEarly('disks'),
    start: this.typedEarly('start'),
    goal: this.typedEarly('goal'),
  });
  protected readonly job = new Job<CheckRequest, CheckResult>(
    () => new Worker(new URL('./check.worker', import.meta.url), { type: 'module' }),
  );
  /** A text too long for the box. Typing in the box replaces it. */
  protected readonly held = signal<{ name: string; text: string } | undefined>(undefined);
  protected readonly problem = signal('');

  constructor() {
    this.form.controls.text.valueChanges.subscribe(() => this.held.set(undefined));
    this.form.valueChanges.subscribe(() => {
      this.forgetVerdict();
      this.saveDraft();
    });
    afterNextRender(() =>
      Object.values(this.form.value).some(Boolean) ? this.saveDraft() : this.restoreDraft(),
    );
  }

  protected check(): void {
    this.forgetVerdict();
    const { text, ...typed } = this.form.getRawValue();
    try {
      this.job.run({ text: this.held()?.text ?? text, options: readOptions(typed, this.texts()) });
    } catch (error) {
      this.problem.set((error as Error).message);
    }
  }

  protected async openFile(chooser: HTMLInputElement): Promise<void> {
    const file = chooser.files?.item(0);
    // So that the same file can be opened again after it has been mended.
    chooser.value = '';
    if (!file) return;
    this.forgetVerdict();
    try {
      this.load(file.name, await readFile(file, this.texts()));
    } catch (error) {
      this.problem.set((error as Error).message);
    }
  }

  protected holdIfLong(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    this.load(this.texts().pasted, text);
  }

  private load(name: string, text: string): void {
    this.show(text, text.length > LONGEST_SHOWN ? name : undefined);
    this.check();
  }

  private show(text: string, heldName?: string): void {
    this.form.patchValue({ text: heldName ? '' : text });
    if (heldName) this.held.set({ name: heldName, text });
    this.saveDraft();
  }

  private saveDraft(): void {
    const [typed, held] = [this.form.getRawValue(), this.held()];
    this.drafts.write(DRAFT, { ...typed, text: held?.text ?? typed.text, heldName: held?.name });
  }

  private restoreDraft(): void {
    const draft = this.drafts.read(DRAFT);
    if (!draft) return;
    const { text, heldName, ...options } = draft;
    this.form.patchValue(options);
    this.show(text, heldName);
  }

  /** What was typed into the prerendered page, which a new form control would wipe. */
  private typedEarly(name: string): string {
    return this.element.querySelector<HTMLInputElement>(`[name="${name}"]`)?.value ?? '';
  }

  private forgetVerdict(): void {
    this.job.cancel();
    this.problem.set('');
  }
}
