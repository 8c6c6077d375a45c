import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { MatPaginator } from '@angular/material/paginator';
import { MatSortModule, type Sort } from '@angular/material/sort';
import { MatTableModule } from '@angular/material/table';
import { CHECK_TEXTS } from '../check-texts';
import type { Answer } from './answer';
import { NUMBERS, sortAnswers } from './sort-answers';

const PAGE_SIZE = 50;
const NUMBER_COLUMNS = ['disks', 'moves', 'illegal', 'doubts'] as const;

/** The answers of a batch, sorted, a page at a time. */
@Component({
  selector: 'app-answer-table',
  imports: [MatPaginator, MatSortModule, MatTableModule],
  templateUrl: './answer-table.html',
  styleUrl: './answer-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerTable {
  readonly answers = input.required<readonly Answer[]>();
  readonly selected = input<Answer>();
  readonly answerPick = output<Answer>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly pageSize = PAGE_SIZE;
  protected readonly numbers = NUMBERS;
  protected readonly numberColumns = NUMBER_COLUMNS;
  protected readonly columns = ['name', 'verdict', ...NUMBER_COLUMNS];
  protected readonly hasManyFiles = computed(() =>
    this.answers().some(({ file }, _, [first]) => file !== first.file),
  );
  protected readonly sort = signal<Sort>({ active: '', direction: '' });
  private readonly sorted = computed(() => sortAnswers(this.answers(), this.sort()));
  protected readonly page = linkedSignal({ source: this.sorted, computation: (): number => 0 });
  protected readonly shown = computed(() =>
    this.sorted().slice(this.page() * PAGE_SIZE, (this.page() + 1) * PAGE_SIZE),
  );

  focusSelected(): void {
    const row = this.element.querySelector('.selected') ?? this.element.querySelector('tbody');
    row?.querySelector('button')?.focus();
  }

  protected verdictOf({ verdict }: Answer): string {
    return this.texts().verdicts[verdict];
  }
}
