import type { CheckDoubt } from '../check-result';
import { doubtOfDisks } from './of-disks';
import { doubtOfLines } from './of-lines';
import { doubtOfGoal, doubtOfOwnPuzzle, doubtOfStart } from './of-pegs';
import { otherVerdict, type Doubt, type Trial } from './trial';
import { caseOf } from '../hearing';
import { damageTo } from '../read/damage';
import { wordNote } from '../wording';

/** How many other lists are judged, and how many of them are reported: the last ones. */
const [MOST_RIVALS, MOST_REPORTED] = [20, 3];

/** The other readings of a text that would change its verdict. */
export function findDoubts(trial: Trial): CheckDoubt[] {
  const ofPuzzle = [doubtOfOwnPuzzle, doubtOfGoal, doubtOfStart, doubtOfDisks].map((find) =>
    find(trial),
  );
  return [...ofPuzzle, ...doubtsOfLists(trial), doubtOfLines(trial)]
    .filter((doubt) => !!doubt)
    .map((doubt) => ({
      ...doubt,
      message: wordNote(doubt.note),
      ...('line' in doubt.note && { line: doubt.note.line }),
    }));
}

function doubtsOfLists(trial: Trial): Doubt[] {
  const { text, heard, options } = trial;
  if (options.list !== undefined) return [];
  const rivals = text.lists.filter((list) => list !== heard.list).slice(-MOST_RIVALS);
  const doubts = rivals.flatMap((list): Doubt[] => {
    const verdict =
      !damageTo(list, text.clauses) && otherVerdict(trial, {}, () => caseOf(list, text));
    if (!verdict) return [];
    const number = text.lists.indexOf(list) + 1;
    const line = text.clauses[list.entries[0].at].line.number;
    const note = { code: 'other-list', list: number, line, verdict } as const;
    return [{ option: 'list', change: { list: number }, note }];
  });
  return doubts.slice(-MOST_REPORTED);
}
