import type { DoubtNote } from '../check-note';
import type { CheckDoubt } from '../check-result';
import { candidates, isOfOtherTower } from '../choose-list';
import { isSolved, verdictOf, type Hearing } from '../hearing';
import type { List } from '../read/clauses';
import { damageTo } from '../read/damage';
import { isQuotedFrom } from '../read/lists';
import { wordNote } from '../wording';
import { doubtOfLines } from './of-lines';
import { doubtsOfPuzzle } from './of-puzzle';

/** How many other lists are judged, and how many of them are reported: the last ones. */
const [MOST_RIVALS, MOST_REPORTED] = [20, 3];

/** The other readings of a text that would change its verdict. */
export function findDoubts(heard: Hearing): CheckDoubt[] {
  const ofLines = doubtOfLines(heard);
  const doubts = [...doubtsOfPuzzle(heard), ...doubtsOfLists(heard)];
  if (ofLines)
    doubts.push({ option: 'trustReading', change: { trustReading: true }, note: ofLines });
  return doubts.map((doubt) => ({
    ...doubt,
    message: wordNote(doubt.note),
    ...('line' in doubt.note && { line: doubt.note.line }),
  }));
}

/** A later list may be the answer, cut short or damaged. A failed one may only comment on a solution. */
function doubtsOfLists(heard: Hearing): ReturnType<typeof doubtsOfPuzzle> {
  const { text, question, list: chosen, disks, judgement } = heard;
  if (question.list !== undefined || text.isTagged || text.lists.length === 1) return [];
  const isLater = ([{ at }]: List): boolean => at > chosen[chosen.length - 1].at;
  const isExcerpt = (list: List): boolean =>
    list.length * 2 <= chosen.length && isQuotedFrom(chosen, list);
  const rivals = candidates(text)
    .filter((list) => list !== chosen && (isLater(list) || !isSolved(judgement.verdict)))
    .slice(-MOST_RIVALS)
    .filter((list) => !isOfOtherTower(list, disks) && !isExcerpt(list));
  const doubts = rivals.flatMap((list) => {
    const verdict = damageTo(list, text.clauses) ? 'unreadable' : verdictOf(list, text, question);
    const isRival = isSolved(verdict) || (isLater(list) && isSolved(judgement.verdict));
    if (!isRival || verdict === judgement.verdict) return [];
    const number = text.lists.indexOf(list) + 1;
    const note: DoubtNote = { code: 'other-list', list: number, line: list[0].line, verdict };
    return { option: 'list' as const, change: { list: number }, note };
  });
  return doubts.slice(-MOST_REPORTED);
}
