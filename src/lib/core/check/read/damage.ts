import { Refusal } from '../refusal';
import { WORDS } from '../wording';
import type { Clause } from './clauses';
import { entryOf, isBackground } from './entries';
import type { List } from './lists';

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
  const [first, last] = [entries[0], entries[entries.length - 1]];
  const usual = clauses[entries[entries.length >> 1].at].phrase.form;
  const lineOf = (at: number): number => clauses[at].line.number;
  const refuse = (say: (line: number) => string, at: number): Refusal =>
    new Refusal(say(lineOf(at)), lineOf(at));

  const dotted =
    usual.hasOmission && entries.length > 1
      ? undefined
      : entries.find(({ at }) =>
          /\.{3}[\W\s]*$|^\W*\.{3}/.test(
            clauses[at].phrase.form.hasOmission ? clauses[at].phrase.text : '',
          ),
        );
  if (dotted) return refuse(WORDS.shortened, dotted.at);

  const touches = (at: number, edge: number): boolean =>
    at in clauses && Math.abs(lineOf(at) - lineOf(edge)) <= 1;
  const edges = [
    touches(first.at - 1, first.at) ? [first.at - 1] : [],
    last.at + 1 in clauses &&
    (touches(last.at + 1, last.at) || clauses[last.at + 1].phrase.form.isBare)
      ? [last.at + 1]
      : [],
  ];
  const steps = new Set(entries.map(({ step }) => step));
  for (const at of [...edges[0], ...gapsIn(list), ...edges[1]]) {
    const { line, phrase, state } = clauses[at];
    const { form, numbers } = phrase;
    if (state) continue;
    const isEdge = at < first.at || at > last.at;
    const isSlight = form.skeleton.wording.split(' ').length <= 8;
    if (
      form.hasOmission &&
      at > first.at &&
      (!isEdge || isSlight) &&
      !(usual.hasOmission && form.skeleton.wording) &&
      (form.isBare || /^\W*\.{3}/.test(phrase.text) || !phrase.text.includes('...'))
    )
      return refuse(WORDS.shortened, at);
    if (list.isOfStates || !form.skeleton.wording) continue;
    if (line.isRecord && (!isEdge || clauses[first.at].line.isRecord))
      return refuse(WORDS.unreadMove, at);
    if (form.isStatement || form.isAside) continue;

    const { step } = entryOf(clauses[at], at);
    const isDue =
      step !== undefined &&
      step > 0 &&
      first.step !== undefined &&
      !steps.has(step) &&
      (steps.has(step - 1) || steps.has(step + 1));
    const { head } = usual.skeleton;
    const words = head.filter((word) => word !== ':').slice(0, 2);
    const hasValues =
      numbers.length + form.mentions.length > (isEdge && form.mentions.length === 0 ? 1 : 0);
    const isAlike =
      words.length > 0
        ? words.every(
            (word, index) => form.skeleton.head.filter((each) => each !== ':')[index] === word,
          ) &&
          hasValues &&
          form.mentions.length < 3
        : form.isBare &&
          form.mentions.length < 3 &&
          (hasValues || /^\W*[A-C][A-Z]\W*$/.test(phrase.text)) &&
          !/[:=]/.test(phrase.text);
    if (
      isDue ||
      (isAlike &&
        !isBackground(clauses[at], entries.length) &&
        !(step !== undefined && steps.has(step)))
    )
      return refuse(WORDS.unreadMove, at);
  }
  return undefined;
}

/** A line that stands, once, right between two moves. Unless the list is optimal, it may be a move. */
export function strayLine(list: List, clauses: readonly Clause[]): number | undefined {
  const stray = gapsIn(list).find((at) => {
    const { phrase } = clauses[at];
    const isWedged = clauses[at + 1].line.number - clauses[at - 1].line.number <= 2;
    const isHeading = phrase.form.isAside || phrase.form.isStatement || /:/.test(phrase.text);
    return (
      isWedged &&
      !!phrase.form.skeleton.wording &&
      !isHeading &&
      !isBackground(clauses[at], list.entries.length)
    );
  });
  const isCounted = list.entries[0].step !== undefined;
  return stray === undefined || isCounted ? undefined : clauses[stray].line.number;
}
