import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { groupOf, isSolved } from 'ngx-hanoi/batch';
import { DataTable, type Column } from '../../shared/table/data-table';
import { injectNoteWords } from '../../shared/note-texts';
import { CHECK_TEXTS } from '../check-texts';
import type { Answer } from './answer';

const OUTCOMES = [
  'optimal',
  'solved',
  'unfinished',
  'illegal',
  'unreadable',
  'cut-off',
  'failed',
] as const;

/** The verdict, or the status if the request failed or an unsolved answer was cut off. */
function outcomeOf(answer: Answer): (typeof OUTCOMES)[number] {
  const { status = 'answered', verdict } = answer;
  return status === 'answered' || isSolved(answer) ? verdict : status;
}

/** A sortable, paginated table of a batch's answers. */
@Component({
  selector: 'app-answer-table',
  imports: [DataTable],
  templateUrl: './answer-table.html',
  styleUrl: './answer-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AnswerTable {
  readonly answers = input.required<readonly Answer[]>();
  /** The field that groups the answers. */
  readonly by = input<string>();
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
      ...(this.by()
        ? [{ id: 'group', title: titles.group, sortKey: (answer: Answer) => this.groupOf(answer) }]
        : []),
      {
        id: 'verdict',
        title: titles.verdict,
        sortKey: (answer) => OUTCOMES.indexOf(outcomeOf(answer)) + (answer.assisted ? 0.5 : 0),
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

  protected groupOf({ file, fields }: Answer): string {
    return groupOf(this.by() ?? '', file, fields) ?? '';
  }

  protected verdictOf(answer: Answer): string {
    const { verdicts, statuses } = this.texts();
    return { ...verdicts, ...statuses }[outcomeOf(answer)];
  }
}
