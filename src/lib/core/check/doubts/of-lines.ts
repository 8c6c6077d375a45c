import { pegOf } from '../../position';
import type { DoubtNote } from '../check-note';
import { overlap } from '../choose-list';
import { pegName } from '../judge';
import { gapsIn } from '../read/damage';
import { entryOf, isBackground, type Entry } from '../read/entries';
import { toMoves } from '../read/moves';
import type { Phrase } from '../read/phrases';
import { diskCounts } from '../read/statements';
import { constantNumbers } from './constants';
import { isSolved, otherVerdict, type Doubt, type Trial } from './trial';

/** A doubt about which lines are moves, and how they read. */
export function doubtOfLines(trial: Trial): Doubt | undefined {
  if (trial.options.trustReading) return undefined;
  const note = otherMoves(trial) ?? passedOverPegs(trial) ?? sameDisk(trial);
  return note && { option: 'trustReading', change: { trustReading: true }, note };
}

type Finding = DoubtNote | undefined;

/** A broken program may print the number of disks where it should name the one that moves. */
function sameDisk(trial: Trial): Finding {
  const { list, disks, judgement } = trial.heard;
  const { line, phrase } = trial.text.clauses[trial.first];
  const isSuspect =
    isSolved(judgement.verdict) &&
    list.entries[0].disk === undefined &&
    !line.cells &&
    diskCounts(phrase.text, phrase.numbers).spoken.length === 0;
  const disk = isSuspect && constantNumbers(trial).find((each) => each > 1 && each <= disks);
  return disk ? { code: 'same-disk', disk } : undefined;
}

/** A failed list would pass without one of its wordings, with the line above, or from right to left. */
function otherMoves(trial: Trial): Finding {
  const { heard, first } = trial;
  const { list, moves } = heard;
  const { clauses } = trial.text;
  if (heard.judgement.verdict === 'optimal' || list.isOfStates) return undefined;

  const skeletonOf = ({ at }: Entry): unknown => clauses[at].phrase.form.skeleton;
  const wordings = new Map<unknown, number>();
  for (const entry of list.entries)
    if (!wordings.has(skeletonOf(entry))) wordings.set(skeletonOf(entry), entry.at);
  const isMixed = wordings.size > 1 && list.entries[0].step === undefined;
  const readings = (isMixed ? [...wordings].slice(0, 4) : []).map(([skeleton, at]) => ({
    at,
    entries: (): Entry[] => list.entries.filter((entry) => skeletonOf(entry) !== skeleton),
  }));
  if (first > 0 && clauses[first - 1].phrase.form.hasRoute) {
    readings.push({
      at: first - 1,
      entries: () => [entryOf(clauses[first - 1], first - 1), ...list.entries],
    });
  }
  for (const reading of readings) {
    const [entries, line] = [reading.entries(), clauses[reading.at].line.number];
    const verdict = otherVerdict(trial, {}, () => ({
      ...heard,
      moves: toMoves(entries, clauses, heard.rules?.pegs ?? 3),
    }));
    if (entries.length >= 3 && isSolved(verdict)) return { code: 'other-moves', line, verdict };
  }

  const hasArrows = clauses[first].phrase.form.skeleton.wording.includes('>');
  if (hasArrows || !list.entries[0].from || moves.to.length < 2) return undefined;
  const backward = otherVerdict(trial, {}, () => ({
    ...heard,
    moves: { ...moves, from: moves.to, to: moves.from },
  }));
  return backward === 'optimal' ? { code: 'backward', verdict: backward } : undefined;
}

/** A line among or after the moves may add or correct one. */
function passedOverPegs({ text: { clauses, lists }, heard, last }: Trial): Finding {
  const { list, moves, puzzle, judgement } = heard;
  const names = moves.names.map((name) => name.toLowerCase());
  const ends = [puzzle.start, judgement.goal].map((position) =>
    pegName(moves, pegOf(position, 1)).toLowerCase(),
  );
  // Another list is judged by itself, unless it is scattered among this one's moves.
  const others = lists.filter(
    (other) =>
      other !== list && (!overlap(other, list) || other.entries.length === list.entries.length),
  );
  const explained = new Set(others.flatMap(({ entries }) => entries.map(({ at }) => at)));

  const isSuspect = (at: number): boolean => {
    const { phrase, state } = clauses[at];
    const { hasRoute, isStatement, skeleton } = phrase.form;
    if (state || skeleton.isTrace || explained.has(at)) return false;
    if (!hasRoute && !skeleton.kind && isBackground(clauses[at], list.entries.length)) return false;
    const named = valuesOf(phrase).filter(
      (value) => names.includes(value) || (hasRoute && !/\d/.test(value)),
    );
    // No further move can end where the whole tower is.
    if (at > last && isSolved(judgement.verdict) && named.every((name) => name === ends[1]))
      return false;
    // A heading, or a closing sentence about the whole tower, is no move.
    if (isStatement && (at < last || new Set(named).size >= 3)) return false;
    return named.some((name) => !isStatement || (!ends.includes(name) && !/\d/.test(name)));
  };
  const after = Array.from({ length: clauses.length - last - 1 }, (_, index) => last + 1 + index);
  const at =
    list.entries.find((entry) => clauses[entry.at].phrase.form.saysMore)?.at ??
    [...gapsIn(list), ...after].find(isSuspect);
  const line = at === undefined ? undefined : clauses[at].line.number;
  return line ? { code: 'passed-over-pegs', line } : undefined;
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
