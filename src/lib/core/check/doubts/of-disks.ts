import { pegOf } from '../../position';
import type { CheckDoubt } from '../check-result';
import { hear, type Hearing } from '../hearing';
import { MAX_CHECKED_DISKS } from '../limits';
import { isBackground } from '../read/entries';
import { diskCounts } from '../read/statements';
import { CUT_SHORT } from '../read/vocabulary';
import { WORDS } from '../wording';
import { isSolved, otherVerdict, type Trial } from './trial';

/** A small number that is no part of a word, a date, a power or a citation, and counts no moves, pegs or time. */
const LONE_NUMBER =
  /(?<![\d[^#]|(?<!-)[a-z]|\d[.,:/-]|[a-z]-|\b(?:move|step|line) )\d{1,2}(?![a-z\d\]]|[.,:/-]\d| (?:moves|steps|pegs|rods|m?s\b|(?:milli)?se[ck]))/gi;
/** How far below a list its closing words may be. */
const CLOSING_CLAUSES = 20;

export function doubtOfDisks(trial: Trial): CheckDoubt | undefined {
  const { heard, text, options } = trial;
  const { disks, disksFrom, said, judgement } = heard;
  if (disksFrom === 'option' || said.disks !== undefined || said.start || said.state)
    return undefined;
  const doubt = (
    count: number,
    say: (count: number, verdict: string) => string,
    line?: number,
  ): CheckDoubt | undefined => {
    const verdict = otherVerdict(trial, { disks: count });
    return (
      verdict && { option: 'disks', change: { disks: count }, message: say(count, verdict), line }
    );
  };

  if (!isSolved(judgement.verdict)) {
    // Of two counts in the prose, the one that was taken may be about another tower.
    if (said.counts.every((count) => count === disks)) return undefined;
    const used = hear({ ...heard, said: { ...said, counts: [] } }, options).disks;
    return used < disks ? doubt(used, WORDS.smallerCount) : undefined;
  }
  const larger = largerNumber(trial);
  if (larger)
    return doubt(larger.count, (...found) => WORDS.otherCount(larger.line, ...found), larger.line);
  if (disksFrom === 'stated') return undefined;

  const smaller = said.counts.findLast((count) => count < disks && count > 0);
  const isOfPart = text.lists.length > 1 || said.trips.some((trip) => trip.disks === smaller);
  if (smaller && !isOfPart) return doubt(smaller, WORDS.smallerCount);
  if (judgement.verdict === 'solved')
    return movesTowerTwice(heard) ? doubt(disks + 1, WORDS.largestMissing) : undefined;

  // A tower on the middle peg is half of the next larger one, and on the last a quarter of the one after.
  const after = text.clauses
    .slice(trial.last + 1, trial.last + CLOSING_CLAUSES)
    .map(({ phrase }) => phrase);
  if (pegOf(judgement.goal, 1) === 'B' && heard.goalFrom === 'moves') {
    return after.some(({ form }) => form.skeleton.wording)
      ? doubt(disks + 1, WORDS.cutShort)
      : undefined;
  }
  return after.some((phrase) => CUT_SHORT.test(phrase.text))
    ? doubt(disks + 2, WORDS.cutShort)
    : undefined;
}

/** A number in a line above or below the moves, if it is not just their count. */
function largerNumber({
  text,
  heard,
  first,
  last,
}: Trial): { count: number; line: number } | undefined {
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
    if (count) return { count, line: clause.line.number };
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
