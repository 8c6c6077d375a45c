import { isSolved, verdictOf } from './hearing';
import type { Question } from './question';
import type { ReadText } from './read-text';
import { damageTo } from './read/damage';
import { towerMovedBy, type List } from './read/lists';
import { Refusal } from './refusal';

/** The answer is the last whole list, and one that can be read if there is such. */
export function chooseList(text: ReadText, question: Question): List {
  const { lists, clauses } = text;
  if (lists.length === 0) throw new Refusal({ code: 'no-moves' });
  if (question.list !== undefined) {
    const list = lists[question.list - 1] as List | undefined;
    if (!list) throw new Refusal({ code: 'bad-list', list: question.list, count: lists.length });
    return list;
  }
  if (lists.length === 1) return lists[0];
  const whole = wholeLists(text, question);
  return whole.findLast((list) => !damageTo(list, clauses)) ?? whole[whole.length - 1];
}

/** Those that reach the goal, or are over half as long as a solution and not of another tower. */
function wholeLists(text: ReadText, question: Question): readonly List[] {
  const { disks } = question;
  const lists = candidates(text);
  const own = preferring(lists, (list) => !isOfOtherTower(list, disks));
  const longest = Math.max(...own.map(({ entries }) => entries.length));
  const enough = Math.min(longest, question.rule ? Infinity : 2 ** (disks ?? Infinity) - 1) / 2;
  return lists.filter(
    (list) =>
      (own.includes(list) && list.entries.length > enough) ||
      (disks !== undefined && isSolved(verdictOf(list, text, question))),
  );
}

/** Thinking gives way to what follows it, and remarks among the moves to the moves. */
export function candidates({ lists, lines, clauses }: ReadText): readonly List[] {
  const thought = lines.findLastIndex((line) => /<\/think(?:ing)?>/i.test(line));
  const first = ({ entries }: List): (typeof clauses)[number] => clauses[entries[0].at];
  const spoken = preferring(lists, (list) => first(list).line.number > thought);
  return preferring(
    spoken,
    (list) =>
      !!first(list).phrase.form.skeleton.kind?.includes('>') ||
      !spoken.some((other) => other !== list && overlap(other, list)),
  );
}

function preferring(lists: readonly List[], isBetter: (list: List) => boolean): readonly List[] {
  const better = lists.filter(isBetter);
  return better.length > 0 ? better : lists;
}

/** A warm-up or an example. */
export function isOfOtherTower(list: List, disks?: number): boolean {
  return disks !== undefined && (towerMovedBy(list) ?? disks) !== disks;
}

export function overlap({ entries: one }: List, { entries: other }: List): boolean {
  return one[0].at < other[other.length - 1].at && other[0].at < one[one.length - 1].at;
}
