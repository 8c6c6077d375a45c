import type { Clause } from './clauses';
import { entryOf } from './entries';
import { tokenize } from './tokens';
import { NUMBER_OF, SENSE_OF } from './vocabulary';

/** What the clauses above a list say of its puzzle, in the text's own names for the pegs. */
export interface Statements {
  /** As in `Disks: 4`. */
  disks?: number;
  /** As in "for 4 disks", which may be about another tower. */
  readonly counts: number[];
  /** As in "move 4 disks from A to C". */
  readonly trips: { from?: string; to?: string; disks?: number }[];
  /** The start as it was printed. */
  places?: readonly number[];
  start?: string;
  goal?: string;
}

/** A count of things in Chinese, Japanese or Korean, but no ordinal. */
const COUNTED = /(?<![第\d])\d+(?= ?[个個枚개][の의]? ?[盘盤圆円원])/g;
/** How far above a list to look. */
const MOST_CLAUSES = 500;

export function readStatements(
  clauses: readonly Clause[],
  first: number,
  isMove: (at: number) => boolean,
): Statements {
  const said: Statements = { counts: [], trips: [] };
  const settings: { from?: string; to?: string } = {};
  for (let at = Math.max(0, first - MOST_CLAUSES); at <= first; at++) {
    const { phrase, state } = clauses[at];
    const { form, numbers } = phrase;
    // A lead-in shares the first move's line, and what an earlier list printed is not about this one.
    const text =
      at === first ? phrase.text.slice(0, phrase.text.lastIndexOf(':') + 1) : phrase.text;
    if (at < first && isMove(at)) {
      said.places = undefined;
      continue;
    }
    if (state && at < first) said.places ??= state.places;
    for (const [, key, value] of text.matchAll(
      /\b(start|goal) ?[:=] ?([A-E]{3,}(?:\|[A-E]+)?)\b/gi,
    )) {
      said[key.toLowerCase() as 'start' | 'goal'] = value;
    }
    const counts = diskCounts(text, numbers);
    said.counts.push(...counts.spoken);
    said.disks = counts.labelled ?? said.disks;
    if (at === first) break;

    const { from, to } = entryOf(clauses[at], at);
    if (form.isDirected && !form.skeleton.head.some((word) => SENSE_OF.get(word) === 'disk'))
      said.trips.push({ from, to, disks: counts.spoken.at(0) });
    const values = [...form.mentions, ...numbers.map(String)];
    if (
      (form.cue === 'from' || form.cue === 'to') &&
      values.length === 1 &&
      /^\W*(?:\p{L}+[ _]?){1,2}\W*[:=]\W*(?:\p{L}+ )?\w\W*$/u.test(text.slice(0, 40))
    )
      settings[form.cue] = values[0];
  }
  if (settings.from ?? settings.to) said.trips.push(settings);
  return said;
}

export function diskCounts(
  text: string,
  numbers: readonly number[],
): { labelled?: number; spoken: number[] } {
  const tokens = tokenize(text);
  const spoken = text.match(COUNTED)?.map(Number) ?? [];
  let labelled: number | undefined;
  for (const [at, { kind, text: word, written }] of tokens.entries()) {
    const value = kind === 'number' ? Number(written) : NUMBER_OF.get(word);
    if (value === undefined) continue;
    const [before, next, after] = [tokens[at - 1], tokens[at + 1], tokens[at + 2]] as (
      (typeof tokens)[number] | undefined
    )[];
    const isPart = before?.text === '-' || before?.text === '^';
    if (!isPart && (next?.sense === 'disks' || (next?.text === '-' && after?.sense === 'disk')))
      spoken.push(value);
    if (kind !== 'number' || !before || !':=?'.includes(before.text)) continue;
    if (
      tokens[at - 2]?.text === 'n' &&
      (!next || next.kind === 'word' || ',.):'.includes(next.text))
    )
      spoken.push(value);
    const isAsked =
      tokens.slice(Math.max(0, at - 7), at).some(({ sense }) => sense === 'disks') &&
      !tokens.some(({ sense }) => sense === 'step');
    if (isAsked && !next && numbers.length === 1) labelled = value;
  }
  return { labelled, spoken };
}
