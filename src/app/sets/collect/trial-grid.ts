import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { DataTable, type Column } from '../../shared/table/data-table';
import { COLLECT_TEXTS } from './collect-texts';
import { trialsOf } from './gather';
import type { CollectedSitting } from './read-files';
import type { CollectedTrial } from './read-trial';
import { isPerfect, summarize, type Summary } from './summary';
import { summaryColumns } from './summary-columns';

/** Each mark has a sign as well as a colour. */
const SIGNS = { perfect: '★', solved: '✓', helped: '?', unsolved: '✕', flagged: '!' };
type Mark = keyof typeof SIGNS;

type PersonRow = CollectedSitting & { readonly summary: Summary };

/** Limits the cells on a page, so that a set with many puzzles is still quick to draw. */
const CELLS_A_PAGE = 600;

/** The table of participants: their trials, and then their summary. */
@Component({
  selector: 'app-trial-grid',
  imports: [DataTable],
  templateUrl: './trial-grid.html',
  styleUrl: './trial-grid.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrialGrid {
  readonly sittings = input.required<readonly CollectedSitting[]>();
  readonly puzzles = input.required<readonly CollectedTrial[]>();
  readonly trialPick = output<CollectedTrial>();

  protected readonly texts = inject(COLLECT_TEXTS);
  protected readonly signs = SIGNS;
  protected readonly marks = Object.keys(SIGNS) as Mark[];
  protected readonly pageSize = computed(() =>
    Math.min(50, Math.floor(CELLS_A_PAGE / this.puzzles().length)),
  );
  protected readonly rows = computed(() =>
    this.sittings().map((sitting): PersonRow => ({
      ...sitting,
      summary: summarize(
        trialsOf(sitting).filter(({ row, flags }) => !row.practice || flags.length > 0),
      ),
    })),
  );
  protected readonly columns = computed((): Column<PersonRow>[] => [
    {
      id: 'participant',
      title: this.texts().participant,
      sortKey: ({ participant }) => participant,
      isSticky: true,
    },
    ...this.puzzles().map(({ number, row }) => ({
      id: `${number}`,
      title: this.texts().puzzleTitle(number, !!row.practice),
      sortKey: ({ trials }: CollectedSitting) => trials[number - 1]?.row.moves,
    })),
    ...summaryColumns(this.texts()),
  ]);

  protected trialAt({ trials }: CollectedSitting, column: string): CollectedTrial | undefined {
    return trials[Number(column) - 1];
  }

  protected markOf(trial: CollectedTrial): Mark {
    if (trial.flags.length > 0) return 'flagged';
    if (!trial.row.solved) return 'unsolved';
    if (trial.row.help) return 'helped';
    return isPerfect(trial) ? 'perfect' : 'solved';
  }
}
