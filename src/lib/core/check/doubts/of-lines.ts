import { pegOf } from '../../position';
import type { DoubtNote } from '../check-note';
import { overlap } from '../choose-list';
import { isSolved, verdictOf, type Hearing } from '../hearing';
import { judge, pegName } from '../judge';
import { isGiven } from '../question';
import { linesApart } from '../read/clauses';
import { gapsIn } from '../read/damage';
import { entryOf, isBackground, type Entry } from '../read/entries';
import { isQuotedFrom } from '../read/lists';
import type { Phrase } from '../read/phrases';

/** How many clauses after a list are looked at. */
const MOST_AFTER = 200;

/** A doubt about which lines are moves, and how they read. */
export function doubtOfLines(heard: Hearing): DoubtNote | undefined {
  return heard.question.trustReading ? undefined : (otherMoves(heard) ?? passedOverMove(heard));
}

/** A failed list would pass without one of its wordings, with the line above, or from right to left. */
function otherMoves({
  list,
  moves,
  text,
  question,
  puzzle,
  judgement,
}: Hearing): DoubtNote | undefined {
  if (judgement.verdict === 'optimal' || list.isOfStates) return undefined;
  const [{ clauses }, { entries }] = [text, list];
  const [{ at: first, step, from }] = entries;
  const skeletonOf = ({ at }: Entry): unknown => clauses[at].phrase.form.skeleton;
  const wordings = new Map(entries.toReversed().map((entry) => [skeletonOf(entry), entry.at]));
  const readings = (wordings.size > 1 && step === undefined ? [...wordings] : [])
    .slice(0, 4)
    .map(([skeleton, at]) => ({ at, entries: entries.filter((e) => skeletonOf(e) !== skeleton) }));
  const above = first - 1;
  if (above >= 0 && clauses[above].phrase.form.skeleton.kind)
    readings.push({ at: above, entries: [entryOf(clauses[above], above), ...entries] });
  for (const reading of readings.filter((each) => each.entries.length >= 3)) {
    const [verdict, line] = [verdictOf(reading, text, question), clauses[reading.at].line.number];
    if (isSolved(verdict) && verdict !== judgement.verdict)
      return { code: 'other-moves', line, verdict };
  }

  if (!from || clauses[first].phrase.form.skeleton.wording.includes('>')) return undefined;
  const { verdict } = judge({ ...moves, from: moves.to, to: moves.from }, puzzle);
  return verdict === 'optimal' ? { code: 'backward', verdict } : undefined;
}

/** A line among or after the moves may add or correct one. */
function passedOverMove({
  text,
  list,
  moves,
  question,
  judgement,
}: Hearing): DoubtNote | undefined {
  const [{ clauses, lists }, { entries }] = [text, list];
  const last = entries[entries.length - 1].at;
  const names = moves.names.map((name) => name.toLowerCase());
  const goal = pegName(moves, pegOf(judgement.goal, 1)).toLowerCase();
  // Another list is judged by itself, unless it is scattered among this one's moves.
  const others = lists.filter(
    (other) => other !== list && (!overlap(other, list) || other.entries.length === entries.length),
  );
  const explained = new Set(others.flatMap((other) => other.entries.map(({ at }) => at)));

  const isSuspect = (at: number): boolean => {
    const { phrase, state } = clauses[at];
    const { hasRoute, isStatement, isAside, skeleton } = phrase.form;
    if (state || isStatement || skeleton.isTrace || explained.has(at)) return false;
    if (!hasRoute && !skeleton.kind && isBackground(clauses[at], entries.length)) return false;
    const named = valuesOf(phrase).filter((value) => names.includes(value));
    // No further move can end where the whole tower is.
    const isDone = at > last && isSolved(judgement.verdict);
    if (named.every((name) => isDone && name === goal)) return false;
    if (!isGiven(question)) return true;

    // Then it takes a move of one disk: right below the list, or one that the list lacks.
    const entry = entryOf(clauses[at], at);
    const isNumbered = entry.disk !== undefined || entry.step !== undefined;
    if (isAside || (at < last && judgement.verdict === 'optimal')) return false;
    if (hasRoute && isNumbered && isDone) return !isQuotedFrom(entries, [entry]);
    const isNear = at < last || linesApart(clauses[last], clauses[at]) <= 1;
    return isNear && (isNumbered || !isDone) && (hasRoute || phrase.form.cue === 'to');
  };
  const after = [...clauses.slice(last + 1, last + MOST_AFTER).keys()].map((at) => last + 1 + at);
  const at =
    entries.find((entry) => clauses[entry.at].phrase.form.saysMore)?.at ??
    [...gapsIn(list), ...after].find(isSuspect);
  return at === undefined ? undefined : { code: 'passed-over-pegs', line: clauses[at].line.number };
}

/** What a clause names that could be pegs. */
function valuesOf({ form, numbers, text }: Phrase): string[] {
  if (form.mentions.length > 0) return form.mentions.map((name) => name.toLowerCase());
  const isOfPegs =
    form.hasRoute ||
    form.cue === 'to' ||
    !!form.skeleton.kind ||
    /\b(?:peg|rod|tower) \d/i.test(text);
  return isOfPegs ? numbers.map(String) : [];
}
