import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import type { CheckVerdict } from 'ngx-hanoi/core';
import { DataTable, type Column } from '../../shared/table/data-table';
import { injectNoteWords } from '../../shared/note-texts';
import { CHECK_TEXTS } from '../check-texts';
import type { Answer } from './answer';

const VERDICTS: readonly CheckVerdict[] = [
  'optimal',
  'solved',
  'unfinished',
  'illegal',
  'unreadable',
];

/** The answers of a batch, sorted, a page at a time. */
@Component({
  selector: 'app-answer-table',
  imports: [DataTable],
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
  protected readonly word = injectNoteWords();
  protected readonly hasManyFiles = computed(() =>
    this.answers().some(({ file }, _, [first]) => file !== first.file),
  );
  protected readonly columns = computed((): Column<Answer>[] => {
    const { columns: titles, number } = this.texts();
    const counts = (
      id: keyof typeof titles,
      sortKey: (answer: Answer) => number | undefined,
    ): Column<Answer> => ({
      id,
      title: titles[id],
      sortKey,
      text: (answer): string => {
        const count = sortKey(answer);
        return count ? number(count) : '';
      },
      isNumber: true,
    });
    return [
      { id: 'name', title: titles.name, sortKey: ({ file, id, row }) => [file, id, row].join(' ') },
      {
        id: 'verdict',
        title: titles.verdict,
        sortKey: ({ verdict, assisted }) => VERDICTS.indexOf(verdict) + (assisted ? 0.5 : 0),
      },
      { ...counts('disks', ({ disks }) => disks), isMinor: true },
      counts('moves', ({ moveCount }) => moveCount),
      counts('illegal', ({ illegalMove }) => illegalMove),
      {
        ...counts('doubts', ({ doubts }) => doubts.length),
        text: undefined,
        startsDescending: true,
      },
    ];
  });

  focusSelected(): void {
    const row = this.element.querySelector('.selected') ?? this.element.querySelector('tbody');
    row?.querySelector('button')?.focus();
  }

  protected verdictOf({ verdict }: Answer): string {
    return this.texts().verdicts[verdict];
  }
}
