import type { Column } from '../../shared/table/data-table';
import type { CollectTexts } from './collect-texts';
import type { Summary } from './summary';

/** For each figure, the key of the function in the texts that formats it. */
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

/** The figures that the table of participants and the table of puzzles both end with. */
export function summaryColumns(texts: CollectTexts): Column<{ summary: Summary }>[] {
  return (Object.keys(FIGURES) as (keyof Summary)[]).map((id) => ({
    id,
    title: texts.figures[id],
    sortKey: ({ summary }) => summary[id],
    text: ({ summary: { [id]: figure } }) =>
      figure === undefined ? '–' : texts[FIGURES[id]](figure),
    isNumber: true,
  }));
}
