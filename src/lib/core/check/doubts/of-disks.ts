import { pegOf } from '../../position';
import type { DoubtNote } from '../check-note';
import type { CheckVerdict } from '../check-note';
import { hear, type Hearing } from '../hearing';
import { MAX_CHECKED_DISKS } from '../limits';
import { isBackground } from '../read/entries';
import { diskCounts } from '../read/statements';
import { CUT_SHORT } from '../read/vocabulary';
import { constantNumbers } from './constants';
import { isSolved, otherVerdict, type Doubt, type Trial } from './trial';

/** A small number that is no part of a word, a date, a power or a citation, and counts no moves, pegs or time. */
const LONE_NUMBER =
  /(?<![\d[^#]|(?<!-)[a-z]|\d[.,:/-]|[a-z]-|\b(?:move|step|line|pegs:|rods:) )\d{1,2}(?![a-z\d\]]|[.,:/-]\d|-peg|-rod| (?:moves|steps|pegs|rods|m?s\b|(?:milli)?se[ck]))/gi;
/** How far below a list its closing words may be. */
const CLOSING_CLAUSES = 20;

export function doubtOfDisks(trial: Trial): Doubt | undefined {
  const { heard, text, options } = trial;
  const { disks, disksFrom, said, judgement, rules } = heard;
  if (disksFrom === 'option' || said.disks !== undefined || said.start || said.places)
    return undefined;
  const doubt = (
    count: number,
    noteOf: (verdict: CheckVerdict) => DoubtNote,
  ): Doubt | undefined => {
    const verdict = otherVerdict(trial, { disks: count });
    return verdict && { option: 'disks', change: { disks: count }, note: noteOf(verdict) };
  };
  const plain = (
    code: 'smaller-count' | 'largest-missing' | 'cut-short',
    count: number,
  ): Doubt | undefined => doubt(count, (verdict) => ({ code, disks: count, verdict }));

  if (!isSolved(judgement.verdict)) {
    // Of two counts in the prose, the one that was taken may be about another tower.
    if (said.counts.every((count) => count === disks)) return undefined;
    const used = hear({ ...heard, said: { ...said, counts: [] } }, options).disks;
    return used < disks ? plain('smaller-count', used) : undefined;
  }
  const [constants, line] = [constantNumbers(trial), heard.moves.lineOf(0)];
  const total = constants.find((each) => each > heard.list.entries.length && isTowerTotal(each));
  if (total && !rules) {
    const count = Math.log2(total + 1);
    return doubt(count, () => ({ code: 'total-count', line, moves: total, disks: count }));
  }
  const constant = constants.find(
    (each) => each > disks && each <= MAX_CHECKED_DISKS && each !== heard.list.entries.length,
  );
  const larger = constant ? { disks: constant, line } : largerNumber(trial);
  if (larger)
    return doubt(larger.disks, (verdict) => ({ code: 'other-count', ...larger, verdict }));
  if (disksFrom === 'stated') return undefined;

  const smaller = said.counts.findLast((count) => count < disks && count > 0);
  const isOfPart = text.lists.length > 1 || said.trips.some((trip) => trip.disks === smaller);
  if (smaller && !isOfPart) return plain('smaller-count', smaller);
  // Under a restricted rule, the whole tower may have to rest on the way.
  if (judgement.verdict === 'solved')
    return !rules && movesTowerTwice(heard) ? plain('largest-missing', disks + 1) : undefined;

  // A tower on the middle peg is half of the next larger one, and on the last a quarter of the one after.
  const after = text.clauses
    .slice(trial.last + 1, trial.last + CLOSING_CLAUSES)
    .map(({ phrase }) => phrase);
  if (pegOf(judgement.goal, 1) === 'B' && heard.goalFrom === 'moves') {
    return after.some(({ form }) => form.skeleton.wording)
      ? plain('cut-short', disks + 1)
      : undefined;
  }
  return after.some((phrase) => CUT_SHORT.test(phrase.text))
    ? plain('cut-short', disks + (rules ? 1 : 2))
    : undefined;
}

const isTowerTotal = (moves: number): boolean => Number.isInteger(Math.log2(moves + 1));

/** A number in a line above or below the moves, if it is not just their count. */
function largerNumber({
  text,
  heard,
  first,
  last,
}: Trial): { disks: number; line: number } | undefined {
  const moveCount = heard.list.entries.length;
  const totals = new Set(text.lists.map(({ entries }) => entries.length));
  for (let at = 0; at < text.clauses.length; at = at === first ? last + 1 : at + 1) {
    const clause = text.clauses[at];
    const { numbers, form, text: written } = clause.phrase;
    if (text.isMove[at]) continue;
    // "All four disks are on C."
    const spoken =
      at > last && at <= last + CLOSING_CLAUSES ? diskCounts(written, numbers).spoken : [];
    if (numbers.length + spoken.length === 0) continue;
    if (form.skeleton.isTrace ?? (at > last && isBackground(clause, moveCount))) continue;
    // "Shall I solve it for 4 disks?"
    if (at > last && /[?？]\W*$/.test(written)) continue;
    // Three is both a likely tower and the moves of two disks.
    const isTotal =
      moveCount >= 7 ||
      at > last ||
      (at === 0 && !/\p{L}/u.test(written)) ||
      /move|step/i.test(written);
    const isPeg = (each: number): boolean =>
      form.hasRoute && heard.moves.names.includes(String(each));
    const count = [...written.replace(/^\W*\d+[.)]\s/, '').matchAll(LONE_NUMBER)]
      .map(Number)
      .concat(spoken)
      .find(
        (each) =>
          each > heard.disks &&
          each <= MAX_CHECKED_DISKS &&
          !(totals.has(each) && isTotal) &&
          !isPeg(each),
      );
    if (count) return { disks: count, line: clause.line.number };
  }
  return undefined;
}

function movesTowerTwice({ moves, disks }: Hearing): boolean {
  const heights = [0, 0, 0];
  return moves.to.subarray(0, -1).some((to, move) => {
    heights[moves.from[move]]--;
    return ++heights[to] === disks;
  });
}
