import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  model,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { MatPaginator } from '@angular/material/paginator';
import type { CheckResult } from 'ngx-hanoi/core';
import { CHECK_TEXTS } from '../check-texts';
import { isEditable, linesOf } from './lines';

const PAGE_SIZE = 200;
const LONGEST_PAGED_LINE = 2000;

/**
 * Shows a text with line numbers and marks. For editing, a transparent textarea lies over the lines
 * and wraps as they do. A text too long to edit is shown a page at a time.
 */
@Component({
  selector: 'app-numbered-text',
  imports: [MatPaginator, ReactiveFormsModule],
  templateUrl: './numbered-text.html',
  styleUrl: './numbered-text.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NumberedText {
  readonly text = model.required<string>();
  /** The check's result, whose faulty and doubted lines are marked. */
  readonly result = input<CheckResult>();
  /** Emits a pasted text that is too long to edit. It should replace the whole text. */
  readonly longPaste = output<string>();

  private readonly frame = viewChild.required<ElementRef<HTMLElement>>('frame');
  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly control = new FormControl('', { nonNullable: true });
  protected readonly pageSize = PAGE_SIZE;
  protected readonly lines = computed(() => linesOf(this.text()));
  protected readonly isEditable = computed(() => isEditable(this.text()));
  protected readonly doubted = computed(
    () => this.result()?.doubts?.flatMap(({ line }) => line ?? []) ?? [],
  );
  /** The line to scroll to. Wrapped in an object, so that asking for it again scrolls again. */
  private readonly targetLine = linkedSignal(() => ({
    line: this.result()?.line ?? this.doubted().at(0),
  }));
  protected readonly page = linkedSignal(() =>
    Math.floor((Math.min(this.targetLine().line ?? 1, this.lines().length) - 1) / PAGE_SIZE),
  );
  protected readonly first = computed(() => (this.isEditable() ? 1 : this.page() * PAGE_SIZE + 1));
  protected readonly shown = computed(() =>
    this.isEditable()
      ? this.lines()
      : this.lines()
          .slice(this.first() - 1, this.first() - 1 + PAGE_SIZE)
          .map((line) =>
            line.length > LONGEST_PAGED_LINE ? `${line.slice(0, LONGEST_PAGED_LINE)}…` : line,
          ),
  );
  protected readonly digits = computed(() => Math.max(2, String(this.lines().length).length));

  constructor() {
    effect(() => {
      const text = this.isEditable() ? this.text() : '';
      if (text !== this.control.value) this.control.setValue(text, { emitEvent: false });
    });
    this.control.valueChanges.subscribe((text) => this.text.set(text));
    afterRenderEffect(() => {
      const frame = this.frame().nativeElement;
      const row = frame.querySelector<HTMLElement>(`[data-line="${this.targetLine().line}"]`);
      // Not scrollIntoView, which would move the page away from the verdict.
      if (row) frame.scrollTop = row.offsetTop - frame.clientHeight / 3;
    });
  }

  show(line: number): void {
    this.targetLine.set({ line });
    this.frame().nativeElement.scrollIntoView({ block: 'nearest' });
  }

  protected turnTo(page: number): void {
    this.page.set(page);
    this.frame().nativeElement.scrollTop = 0;
  }

  protected takeIfLong(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (isEditable(text)) return;
    event.preventDefault();
    this.longPaste.emit(text);
  }
}
