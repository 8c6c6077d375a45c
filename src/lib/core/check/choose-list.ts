import type { Rules } from '../rule';
import type { CheckOptions } from './check-result';
import { transcribe, type Transcript } from './read/clauses';
import { damageTo } from './read/damage';
import { findLists, type List } from './read/lists';
import { findOwnNames } from './read/own-names';
import { Refusal } from './refusal';
import { soundRules } from './sound-options';

/** A text with the lists that it holds. A lone move beside longer lists is not one of them. */
export interface ReadText extends Transcript {
  readonly lists: readonly List[];
  /** Marks the clauses of all lists. */
  readonly isMove: Uint8Array;
  /** Those of the options, else an export's own. Absent for the classic rules. */
  readonly rules?: Rules;
}

export function readText(
  text: string,
  options: CheckOptions,
  report: (share: number) => void,
): ReadText {
  const pegs = options.pegs ?? 3;
  const read = (ownNames: readonly string[]): ReadText => {
    const transcript = transcribe(text, { pegs, ownNames }, report);
    const { game } = transcript;
    const rules = soundRules({ pegs: options.pegs ?? game.pegs, rule: options.rule ?? game.rule });
    const all = findLists(transcript.clauses);
    const whole = all.filter(({ entries, isOffered }) => entries.length > 1 || isOffered);
    const lists = whole.length > 0 ? whole : all;
    const isMove = new Uint8Array(transcript.clauses.length);
    for (const { entries } of lists) for (const { at } of entries) isMove[at] = 1;
    return { ...transcript, lists, isMove, rules };
  };
  const usual = read([]);
  const isRead = usual.lists.some(
    ({ entries }) =>
      entries[0].from !== undefined && entries.length >= Math.min(3, usual.clauses.length),
  );
  const isSparse = usual.lists.every(({ entries }) => entries.length < usual.clauses.length * 0.6);
  const isLettered = usual.lists.some(
    ({ entries }) => entries.length >= 7 && entries.every(({ from = '' }) => /^[A-E]$/.test(from)),
  );
  const ownNames =
    !isLettered && (!isRead || isSparse) ? findOwnNames(usual.lines, pegs) : undefined;
  if (!ownNames) return usual;
  const longest = ({ lists }: ReadText): number =>
    Math.max(0, ...lists.map(({ entries }) => (entries[0].from ? entries.length : 0)));
  const own = read(ownNames);
  return longest(own) > longest(usual) ? own : usual;
}

/**
 * The answer is the last list that is offered as one. Else it is the last whole list of the largest
 * tower, or of the tower that was asked for. The verdicts have no say.
 */
export function chooseList({ lists, clauses, rules }: ReadText, options: CheckOptions): List {
  if (lists.length === 0) throw new Refusal({ code: 'no-moves' });
  if (options.list !== undefined) {
    const list = lists[options.list - 1] as List | undefined;
    if (!list) throw new Refusal({ code: 'bad-list', list: options.list, count: lists.length });
    return list;
  }
  const offered = lists.findLast(({ isOffered }) => isOffered);
  if (offered) return offered;

  const rankOf = (list: List): number[] => {
    const { entries } = list;
    // Under other rules, a list's length does not tell its tower.
    const size = rules ? largestDisk(list) : Math.round(Math.log2(entries.length + 1));
    const isDirected = clauses[entries[0].at].phrase.form.skeleton.kind?.includes('>') ?? false;
    const isAmongOthers = lists.some((other) => other !== list && overlap(other, list));
    return [
      Number(size === options.disks),
      size,
      Number(!!rules && entries.length >= 5),
      Number(!damageTo(list, clauses)),
      Number(isDirected || !isAmongOthers),
    ];
  };
  const ranked = lists.map((list) => ({ list, rank: lists.length > 1 ? rankOf(list) : [] }));
  const { list } = ranked.reduce((best, next) => {
    const decisive = next.rank.findIndex((value, index) => value !== best.rank[index]);
    return decisive < 0 || next.rank[decisive] > best.rank[decisive] ? next : best;
  });
  const unheaded = [list, lists[lists.indexOf(list) + 1]].find((each) => each?.isUnheaded);
  const line = unheaded && clauses[unheaded.entries[0].at].line.number;
  if (line) throw new Refusal({ code: 'two-lists', line });
  return list;
}

function largestDisk({ entries }: List): number {
  return entries.reduce((most, { disk = 0 }) => Math.max(most, disk), 0);
}

export function overlap({ entries: one }: List, { entries: other }: List): boolean {
  return one[0].at < other[other.length - 1].at && other[0].at < one[one.length - 1].at;
}
