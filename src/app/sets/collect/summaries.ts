import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RULES_TEXTS } from '../../shared/rules/rules-texts';
import { DataTable, type Column } from '../../shared/table/data-table';
import { COLLECT_TEXTS } from './collect-texts';
import { trialsOf } from './gather';
import type { CollectedSitting } from './read-files';
import type { CollectedTrial } from './read-trial';
import { summarize, type Summary } from './summary';

/** Each figure, and the text that formats it. */
const FIGURES = {
  trials: 'count',
  solved: 'count',
  perfect: 'count',
  helped: 'count',
  spareMoves: 'mean',
  firstMove: 'seconds',
  time: 'seconds',
  violations: 'count',
  flagged: 'count',
} as const satisfies Record<keyof Summary, string>;

type PersonRow = Summary & Pick<CollectedSitting, 'participant'>;
type PuzzleRow = Summary & CollectedTrial;

/** A summary of each participant, and of each puzzle. */
@Component({
  selector: 'app-summaries',
  imports: [DataTable],
  template: `
    <section class="card">
      <h3>{{ texts().people }}</h3>
      <p>{{ texts().peopleNote }}</p>
      <app-data-table
        [label]="texts().people"
        [rows]="people()"
        [columns]="personColumns()"
        [pageSize]="30"
      >
        <ng-template let-person><b dir="auto" [textContent]="person.participant"></b></ng-template>
      </app-data-table>
    </section>
    <section class="card">
      <h3>{{ texts().puzzles }}</h3>
      <p>{{ texts().puzzlesNote }}</p>
      <app-data-table
        [label]="texts().puzzles"
        [rows]="puzzleRows()"
        [columns]="puzzleColumns()"
        [pageSize]="puzzleRows().length"
      />
    </section>
  `,
  styleUrl: './summaries.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Summaries {
  readonly sittings = input.required<readonly CollectedSitting[]>();
  readonly puzzles = input.required<readonly CollectedTrial[]>();

  private readonly rulesTexts = inject(RULES_TEXTS);
  protected readonly texts = inject(COLLECT_TEXTS);
  protected readonly people = computed(() =>
    this.sittings().map((sitting): PersonRow => ({
      participant: sitting.participant,
      ...summarize(trialsOf(sitting).filter(({ row, flags }) => !row.practice || flags.length > 0)),
    })),
  );
  protected readonly puzzleRows = computed(() =>
    this.puzzles().map((puzzle): PuzzleRow => ({
      ...puzzle,
      ...summarize(this.sittings().flatMap(({ trials }) => trials[puzzle.number - 1] ?? [])),
    })),
  );

  private readonly figureColumns = computed(() =>
    (Object.keys(FIGURES) as (keyof Summary)[]).map((id): Column<Summary> => ({
      id,
      title: this.texts().figures[id],
      sortKey: (summary) => summary[id],
      text: ({ [id]: figure }) => (figure === undefined ? '–' : this.texts()[FIGURES[id]](figure)),
      isNumber: true,
    })),
  );
  protected readonly personColumns = computed((): Column<PersonRow>[] => [
    {
      id: 'participant',
      title: this.texts().participant,
      sortKey: ({ participant }) => participant,
      isSticky: true,
    },
    ...this.figureColumns(),
  ]);
  protected readonly puzzleColumns = computed((): Column<PuzzleRow>[] => {
    const texts = this.texts();
    const task = ({ puzzle: { start, goals, rules } }: PuzzleRow): string =>
      texts.task(start, goals[0], rules && this.rulesTexts().name(rules));
    return [
      {
        id: 'puzzle',
        title: texts.puzzle,
        sortKey: ({ number }) => number,
        text: ({ number, row }) => texts.puzzleTitle(number, !!row.practice),
        isSticky: true,
      },
      { id: 'task', title: texts.startAndGoal, sortKey: task, text: task },
      {
        id: 'minimum',
        title: texts.figures.minimum,
        sortKey: ({ minimum }) => minimum,
        text: ({ minimum }) => texts.count(minimum),
        isNumber: true,
      },
      ...this.figureColumns(),
    ];
  });
}
