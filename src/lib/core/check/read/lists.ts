import { MAX_LISTS } from '../limits';
import { Refusal } from '../refusal';
import { linesApart, type Clause } from './clauses';
import { entriesByKind, isBackground, withoutMentions, type Entry } from './entries';
import { orderOf } from './peg-order';

/** Moves that belong together. */
export interface List {
  readonly entries: Entry[];
  /** It was worked out from printed positions. */
  readonly isOfStates?: boolean;
}

/** How many moves are enough to tell a fresh start from a continuation. */
const LOOKAHEAD = 32;

/** Every list in a text, in order. A given `start` helps to tell where one begins again. */
export function findLists(clauses: readonly Clause[], pegs: number, start?: string): List[] {
  const kinds = [...entriesByKind(clauses)];
  const listsOf = (wantsTargets: boolean): List[] =>
    kinds
      .filter(([kind]) => kind.startsWith('targets') === wantsTargets)
      .filter(
        ([kind, entries]) => !isCode(kind, entries, clauses) && !isOfDirections(kind, entries),
      )
      .flatMap(([, entries]) =>
        divide(withoutMentions(entries, clauses), clauses, stacksOf(start, entries, pegs)),
      );
  // Fuller ways to write a move come first. A lone move may be a title above one of the others.
  const ways = [listsOf(false), listsOf(true), listsOfStates(clauses)];
  const longest = (lists: List[]): number =>
    lists.reduce((most, { entries }) => Math.max(most, entries.length), 0);
  const most = Math.max(...ways.map(longest));
  const lists = ways.find((way) => longest(way) >= Math.min(most, Math.max(3, most / 2))) ?? [];
  if (lists.length > MAX_LISTS) throw new Refusal({ code: 'too-many-lists', limit: MAX_LISTS });
  return lists.sort((one, other) => one.entries[0].at - other.entries[0].at);
}

/** A program's own text moves from "source" to "target" and nowhere else. */
function isCode(kind: string, entries: readonly Entry[], clauses: readonly Clause[]): boolean {
  const isSame = entries.every(({ from, to }) => from === entries[0].from && to === entries[0].to);
  return kind.startsWith('words') && isSame && clauses.length > entries.length + 2;
}

/** "Disk 1 right" names no peg. */
function isOfDirections(kind: string, entries: readonly Entry[]): boolean {
  return kind.startsWith('targets') && entries.every(({ to }) => /^(?:left|right)$/i.test(to));
}

/** Divides moves of one kind where a new list begins. */
function divide(entries: readonly Entry[], clauses: readonly Clause[], start?: Stacks): List[] {
  const lists: List[] = [];
  let [board, played] = [new LooseBoard(''), 0];
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index];
    const list = lists.at(-1);
    if (list && isRedone(index, entries, clauses, list)) {
      const { step: redone = 0 } = entry;
      list.entries.length = list.entries.findLastIndex(({ step = 0 }) => step < redone) + 1;
      list.entries.push(entry);
      continue;
    }
    const gap = list ? gapAbove(index, entries, clauses) : 'new';
    let isNew = gap === 'new';
    if (list && gap && !isNew) {
      for (; played < list.entries.length; played++) board.play(list.entries[played]);
      const ahead = entries.slice(index, index + LOOKAHEAD);
      const [afresh, onward] = [new LooseBoard(board.home, start), board].map((each) =>
        each.countLegal(ahead),
      );
      const isRestart = afresh > onward && afresh >= (gap === 'blank' ? 3 : 2);
      isNew =
        isRestart ||
        (gap !== 'blank' && onward === 0 && (board.movedTower > 0 || gap === 'renumbered'));
    }
    if (isNew) {
      lists.push({ entries: [entry] });
      [board, played] = [new LooseBoard(entry.from ?? '', start), 0];
    } else list?.entries.push(entry);
  }
  return lists;
}

/** After a remark, the steps from some point after the first are all written again. */
function isRedone(
  index: number,
  entries: readonly Entry[],
  clauses: readonly Clause[],
  list: List,
): boolean {
  const [{ step: reached = 0, at: above }, { step = 0, at }] = [entries[index - 1], entries[index]];
  return (
    step <= reached &&
    step > (list.entries[0].step ?? 0) &&
    entries.at(index + reached - step)?.step === reached &&
    hasProse(clauses.slice(above + 1, at), entries.length)
  );
}

/** A heading may repeat, as in a run for each disk count, but not as often as a trace does. */
function hasProse(between: readonly Clause[], moveCount: number): boolean {
  return between.some((clause) => !isBackground(clause, moveCount, 1 / 3));
}

function gapAbove(
  index: number,
  entries: readonly Entry[],
  clauses: readonly Clause[],
): 'new' | 'renumbered' | 'prose' | 'blank' | undefined {
  const [before, entry] = [entries[index - 1], entries[index]];
  const last = clauses[before.at];
  const next = clauses[entry.at];
  if (before.step !== undefined && entry.step !== undefined && entry.step > before.step)
    return undefined;
  const isRenumbered = entry.step !== undefined && entry.step !== before.step;
  const isRelabelled =
    next.phrase.form.skeleton !== last.phrase.form.skeleton &&
    next.phrase.form.skeleton.count < 3 &&
    (/[:=]/.test(next.phrase.text) ||
      next.phrase.form.skeleton.head.length > last.phrase.form.skeleton.head.length + 4);
  if (entry.at === before.at + 1 && !isRenumbered && !isRelabelled) {
    // In a double-spaced list, only a wider gap parts anything.
    const following = clauses[(entries.at(index + 1) ?? entry).at];
    return linesApart(last, next) > Math.max(1, linesApart(next, following)) ? 'blank' : undefined;
  }
  const between = clauses.slice(before.at + 1, entry.at);
  if (between.some(({ phrase }) => /\[[^\]]*$|<\/(?:think|answer)|<answer>/i.test(phrase.text)))
    return 'new';
  if (isRenumbered) return 'renumbered';
  if (
    between.length === 1 &&
    between[0].phrase.form.hasOmission &&
    !between[0].phrase.form.skeleton.wording
  )
    return undefined;
  return isRelabelled || hasProse(between, entries.length) ? 'prose' : undefined;
}

/** Whether some moves stand in a row among the first of a list, in all that both say of them. */
export function isQuotedFrom(entries: readonly Entry[], quoted: readonly Entry[]): boolean {
  const isSame = (one: Entry, other?: Entry): boolean =>
    one.to === other?.to &&
    (one.from ?? other.from) === (other.from ?? one.from) &&
    (one.disk ?? other.disk) === (other.disk ?? one.disk);
  const [{ step }] = quoted;
  if (quoted.length === 1 && step !== undefined && quoted[0].disk === undefined)
    return isSame(quoted[0], entries[step - 1]);
  const opening = quoted.slice(0, LOOKAHEAD);
  return entries.some((_, at) => opening.every((each, ahead) => isSame(each, entries[at + ahead])));
}

/** The height of the tower that a list carries to another peg, if that is all that it does. */
export function towerMovedBy({ entries }: List): number | undefined {
  const board = new LooseBoard(entries[0].from ?? '');
  return (entries.every((entry) => board.play(entry)) && board.movedTower) || undefined;
}

/** Each peg's disks as bits, by its name in lower case. */
type Stacks = Record<string, number | undefined>;

function stacksOf(
  start: string | undefined,
  entries: readonly Entry[],
  pegs: number,
): Stacks | undefined {
  if (!start) return undefined;
  const used = entries.slice(0, 200).flatMap(({ from, to }) => [from ?? to, to]);
  const names = orderOf([...new Set(used.map((name) => name.toLowerCase()))], pegs)?.names;
  const bitsOn = (peg: string): number =>
    parseInt(
      start.replace(/./g, (each) => `${+(each === peg)}`),
      2,
    );
  return names && Object.fromEntries(names.map((name, place) => [name, bitsOn('ABCDE'[place])]));
}

/** A start, or a tower of any height, on which an illegal move is made anyway. It only tells lists apart. */
class LooseBoard {
  private stacks: Stacks;

  constructor(
    readonly home: string,
    start?: Stacks,
  ) {
    this.stacks = start ? { ...start } : { [home.toLowerCase()]: 2 ** 30 - 1 };
  }

  /** How many of the smallest disks stand on one other peg, with all the rest at home. Else 0. */
  get movedTower(): number {
    const moved = 2 ** 30 - 1 - (this.stacks[this.home.toLowerCase()] ?? 0);
    const isTower = (moved & (moved + 1)) === 0 && Object.values(this.stacks).includes(moved);
    return isTower ? 32 - Math.clz32(moved) : 0;
  }

  /** Gives whether the move was legal. */
  play({ from = '', to, disk }: Entry): boolean {
    const [source, target] = [from.toLowerCase(), to.toLowerCase()];
    const [held = 0, under = 0] = [this.stacks[source], this.stacks[target]];
    const top = held & -held;
    if (top === 0 || source === target) return false;
    this.stacks[source] = held ^ top;
    this.stacks[target] = under | top;
    // Disks may be numbered from 0 or 1.
    const size = 32 - Math.clz32(top);
    return (under & (top - 1)) === 0 && (disk === undefined || disk === size || disk === size - 1);
  }

  countLegal(entries: readonly Entry[]): number {
    const saved = { ...this.stacks };
    const fault = entries.findIndex((entry) => !this.play(entry));
    this.stacks = saved;
    return fault < 0 ? entries.length : fault;
  }
}

/** The moves between printed positions. A return to the first position begins another list. */
function listsOfStates(clauses: readonly Clause[]): List[] {
  const lists: List[] = [];
  let before: readonly number[] | undefined;
  for (const [at, clause] of clauses.entries()) {
    const state = clause.state?.places;
    if (!state) continue;
    // Many programs print nothing until the first move has been made.
    const isAfterOneMove = state.length > 1 && state.slice(1).every((peg) => peg === 0);
    const earlier = before ?? (isAfterOneMove ? state.map(() => 0) : state);
    const moved = [...state.keys()].filter((disk) => state[disk] !== earlier[disk]);
    const isTower = state.every((peg) => peg === 0);
    const isNew = !before || state.length !== earlier.length || (moved.length > 1 && isTower);
    if (isNew) lists.push({ entries: [], isOfStates: true });
    if (!(isNew && before) && moved.length > 0) {
      const [disk] = moved;
      // A leap names no target, and is refused if its list is the answer.
      const to = moved.length > 1 ? '' : 'ABCDE'[state[disk]];
      lists.at(-1)?.entries.push({ at, from: 'ABCDE'[earlier[disk]], to, disk: disk + 1 });
    }
    before = state;
  }
  return lists.filter(({ entries }) => entries.length > 0);
}
