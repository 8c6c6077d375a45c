import {
  ChangeDetectionStrategy,
  Component,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatFormField, MatInput, MatLabel } from '@angular/material/input';
import type { CheckResult } from 'ngx-hanoi/core';
import { Job } from '../jobs/job';
import { JobProgress } from '../jobs/job-progress';
import { readFile, readOptions, type CheckRequest } from './check-request';
import { CheckReplay } from './check-replay';
import { Verdict } from './verdict';

/** A browser takes seconds to lay out more than this in a text box, so it is held outside. */
const LONGEST_SHOWN = 200_000;

@Component({
  selector: 'app-check-page',
  imports: [CheckReplay, JobProgress, MatButton, MatFormField, MatInput, MatLabel, Verdict],
  templateUrl: './check-page.html',
  styleUrl: './check-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CheckPage {
  private readonly box = viewChild.required<ElementRef<HTMLTextAreaElement>>('box');
  private readonly form = viewChild.required<ElementRef<HTMLFormElement>>('form');

  protected readonly job = new Job<CheckRequest, CheckResult>(
    () => new Worker(new URL('./check.worker', import.meta.url), { type: 'module' }),
  );
  /** A text too long for the box. Typing in the box replaces it. */
  protected readonly held = signal<{ name: string; text: string } | undefined>(undefined);
  protected readonly problem = signal('');

  protected check(): void {
    this.forgetVerdict();
    const fields = new FormData(this.form().nativeElement);
    const typed = (name: string): string => String(fields.get(name));
    try {
      const options = readOptions({
        disks: typed('disks'),
        start: typed('start'),
        goal: typed('goal'),
      });
      this.job.run({ text: this.held()?.text ?? this.box().nativeElement.value, options });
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
      this.load(file.name, await readFile(file));
    } catch (error) {
      this.problem.set((error as Error).message);
    }
  }

  protected holdIfLong(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    this.load('The pasted text', text);
  }

  private load(name: string, text: string): void {
    const isLong = text.length > LONGEST_SHOWN;
    this.held.set(isLong ? { name, text } : undefined);
    this.box().nativeElement.value = isLong ? '' : text;
    this.check();
  }

  protected forgetVerdict(): void {
    this.job.cancel();
    this.problem.set('');
  }
}
