import type { PuzzleSet } from '../puzzle-set';
import { parseSet } from '../set-link';

/** The queries of the built-in sets. Their titles and instructions are in `MAKE_TEXTS`. */
const READY_SETS = {
  lesson: 'help=hints,undo&puzzles=practice-CA-CC,practice-AA-CC,ABB-CCC,ABC-CCC,AAA-CCC,AAAA-CCCC',
  graded:
    'hide=minimum,clock&move-limit=60&time-limit=240&puzzles=practice-CAB-CCC,practice-AA-CC,' +
    'BCC-AAA,CAB-BBB,BAB-ABC,CCA-BBA,BCCC-AAAA,CABA-BBBB,CBAB-BCCC,CCCB-BCCB,' +
    'BCCCB-AAAAA,CABCA-BBBBB,ACBCC-CACBC,BCAAA-CBABB',
} as const;

export type ReadySetName = keyof typeof READY_SETS;
export const READY_NAMES = Object.keys(READY_SETS) as ReadySetName[];

export function readySet(
  name: ReadySetName,
  wording: Pick<PuzzleSet, 'title' | 'instructions'>,
): PuzzleSet {
  return { ...(parseSet(READY_SETS[name]) as PuzzleSet), ...wording };
}
