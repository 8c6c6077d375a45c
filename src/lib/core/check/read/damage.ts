import { Refusal } from '../refusal';
import { linesApart, type Clause } from './clauses';
import { entryOf, isBackground } from './entries';
import type { List } from './lists';
import type { Form, Phrase } from './phrases';

/** The clauses among a list's moves that are not its moves, by their places. */
export function gapsIn({ entries }: List): number[] {
  const gaps: number[] = [];
  for (let move = 1; move < entries.length; move++) {
    for (let at = entries[move - 1].at + 1; at < entries[move].at; at++) gaps.push(at);
  }
  return gaps;
}

/** Why a list is not whole: it is shortened, or a move in it or at its edge cannot be read. */
export function damageTo(list: List, clauses: readonly Clause[]): Refusal | undefined {
  const { entries } = list;
  const [first, last] = [entries[0].at, entries[entries.length - 1].at];
  const usual = clauses[entries[entries.length >> 1].at].phrase.form;
  const refuse = (code: 'unclear-columns' | 'shortened' | 'unread-move', at: number): Refusal =>
    new Refusal({ code, line: clauses[at].line.number });
  if (usual.skeleton.isUnclear) return refuse('unclear-columns', first);

  // Dots on every move are a style.
  const hasDots = usual.hasOmission && entries.length > 1;
  const dotted = entries.find(({ at }) => !hasDots && trailsOff(clauses[at].phrase));
  if (dotted) return refuse('shortened', dotted.at);
  const indexed = entries.find(({ at }) => clauses[at].phrase.form.isIndexed !== usual.isIndexed);
  if (indexed) return refuse('unread-move', indexed.at);

  const above = first > 0 && touch(clauses[first - 1], clauses[first]) ? [first - 1] : [];
  const next = clauses.at(last + 1);
  const below = next && (touch(clauses[last], next) || next.phrase.form.isBare) ? [last + 1] : [];
  const others = [...above, ...gapsIn(list), ...below].filter((at) => !clauses[at].state);
  const steps = new Set(others.length > 0 ? entries.map(({ step }) => step) : []);
  for (const at of others) {
    const { line, phrase } = clauses[at];
    const { form } = phrase;
    const isApart =
      (at < first && line !== clauses[first].line) || (at > last && line !== clauses[last].line);
    const isStyle = hasDots && !!form.skeleton.wording;
    if (at > first && !isStyle && isOmission(phrase, isApart)) return refuse('shortened', at);
    if (list.isOfStates || !form.skeleton.wording) continue;
    if (line.isRecord && (!isApart || clauses[first].line.isRecord))
      return refuse('unread-move', at);
    if (form.isStatement || form.isAside) continue;

    const { step = 0 } = entryOf(clauses[at], at);
    if (step > 0 && steps.has(step)) continue;
    const isDue = step > 0 && (steps.has(step - 1) || steps.has(step + 1));
    if (isDue || (isLike(phrase, usual, isApart) && !isBackground(clauses[at], entries.length))) {
      return refuse('unread-move', at);
    }
  }
  return undefined;
}

const touch = (upper: Clause, lower: Clause): boolean => linesApart(upper, lower) <= 1;

const trailsOff = ({ form, text }: Phrase): boolean =>
  form.hasOmission && /\.{3}\W*$|^\W*\.{3}/.test(text);

/** Dots that end a sentence, as in "Solving...", leave nothing out. */
function isOmission({ form, text }: Phrase, isApart: boolean): boolean {
  if (!form.hasOmission || (isApart && form.skeleton.wording.split(' ').length > 8)) return false;
  return form.isBare || /^\W*\.{3}/.test(text) || !text.includes('...');
}

/** It opens like the list's moves, and has some of their values. */
function isLike({ form, numbers, text }: Phrase, usual: Form, isApart: boolean): boolean {
  if (form.mentions.length >= 3) return false;
  const [own, words] = [form, usual].map(({ skeleton }) =>
    skeleton.head.filter((word) => word !== ':').slice(0, 2),
  );
  // One number above or below the moves is their count.
  const hasValues = form.mentions.length > 0 || numbers.length > (isApart ? 1 : 0);
  if (words.length > 0) return hasValues && words.every((word, index) => own[index] === word);
  return form.isBare && (hasValues || /^\W*[A-C][A-Z]\W*$/.test(text)) && !/[:=]/.test(text);
}

/** A line that stands, once, right between two moves. Unless the list is optimal, it may be a move. */
export function strayLine(list: List, clauses: readonly Clause[]): number | undefined {
  if (list.entries[0].step !== undefined) return undefined;
  const stray = gapsIn(list).find((at) => {
    const { form, text } = clauses[at].phrase;
    const isWedged = clauses[at + 1].line.number - clauses[at - 1].line.number <= 2;
    const isHeading = form.isAside || form.isStatement || text.includes(':');
    return (
      isWedged &&
      !!form.skeleton.wording &&
      !isHeading &&
      !isBackground(clauses[at], list.entries.length)
    );
  });
  return stray === undefined ? undefined : clauses[stray].line.number;
}

/** The first of a list's printed positions with a stack that runs the other way than those before. */
export function upsideDownLine(
  { entries, isOfStates }: List,
  clauses: readonly Clause[],
): number | undefined {
  if (!isOfStates) return undefined;
  let [rises, falls] = [false, false];
  const start = clauses.findLastIndex(({ state }, at) => state && at < entries[0].at);
  const turned = [start, ...entries.map(({ at }) => at)].find((at) => {
    const state = at < 0 ? undefined : clauses[at].state;
    rises ||= !!state?.rises;
    falls ||= !!state?.falls;
    return rises && falls;
  });
  return turned === undefined ? undefined : clauses[turned].line.number;
}
