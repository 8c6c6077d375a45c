import { readConditions, wordReader, type UnknownWordError } from '../shared/links/conditions';
import { firstKnownLanguage } from '../shared/language';
import { parseParent } from '../shared/parent-frame';
import { EMPTY_SET, SET_LIMITS, type PuzzleSet, type SetItem, type Study } from './puzzle-set';
import { readPuzzle, type PuzzleFlaw } from './read-puzzle';
import {
  columnOf,
  isOwnColumn,
  RECORDED_NAME,
  SURVEY_QUESTION,
  type RecordedValues,
} from './results';

export type LinkFault =
  | { readonly code: 'no-puzzles' }
  | { readonly code: 'repeated'; readonly name: string }
  | { readonly code: 'too-many'; readonly count: number; readonly most: number }
  | {
      readonly code: 'parent' | 'finish' | 'keep-name' | 'keep-clash';
      readonly name: string;
      readonly text: string;
    }
  | { readonly code: 'keep-count'; readonly name: string; readonly most: number }
  | { readonly code: 'count'; readonly found: number; readonly count: number }
  | { readonly code: 'too-long'; readonly name: string; readonly most: number }
  | { readonly code: 'number'; readonly name: string; readonly text: string; readonly most: number }
  | {
      readonly code: 'word';
      readonly name: string;
      readonly text: string;
      readonly known: readonly string[];
    }
  | {
      readonly code: 'puzzle';
      readonly number: number;
      readonly text: string;
      readonly cause: PuzzleFlaw;
    };

/** What one participant's link adds to the set. */
export interface Visitor {
  /** The participant's ID from the link. Empty if the participant must type it. */
  readonly id: string;
  /** The placeholder, such as `{{ID}}`, if the referring site failed to replace it with an ID. */
  readonly placeholder: string;
  readonly recorded: RecordedValues;
}

/** The placeholders of Prolific and Qualtrics, which no real value resembles. */
const UNFILLED = /^(?:\{\{.*\}\}|\$\{.*\})$/;
/** For an ID, also matches other sites' placeholders, such as `{ID}`, `%ID%`, `[id]` and `<id>`. */
const UNFILLED_ID = /\{\{|\$\{|^(?:\{[a-z_].*\}|%[a-z_].*%|\[[a-z_].*\]|<[a-z_][\w -]*>)$/i;

class LinkError extends Error {
  constructor(readonly fault: LinkFault) {
    super(fault.code);
  }
}

/** The query of a set's link, without its `?`. */
export function formatSet(set: PuzzleSet): string {
  const { help, shows, offers, study } = set;
  const named = (switches: Record<string, boolean>): string =>
    Object.keys(switches)
      .filter((name) => switches[name])
      .join();
  // With the count first and the puzzles last, a link that is cut anywhere is refused.
  const parameters = {
    count: set.items.length,
    title: set.title.trim(),
    instructions: set.instructions.trim(),
    help: named({ hints: help.hints, undo: help.undo, 'auto-solve': help.autoSolve }),
    hide: named({ minimum: !shows.minimum, clock: !shows.clock }),
    'move-limit': set.moveLimit,
    'time-limit': set.timeLimit,
    order: set.isShuffled && 'shuffled',
    without: named({
      pause: !offers.pause,
      'give-up': !offers.giveUp,
      'new-participant': !offers.newParticipant,
      outline: !offers.outline,
    }),
    lang: study.lang,
    parent: study.parent,
    keep: study.keep.join(),
    'completion-code': study.code,
    finish: study.finish,
    puzzles: set.items.map(formatItem).join(),
  };
  const given = Object.entries(parameters).flatMap(([name, value]) =>
    value ? [[name, `${value}`]] : [],
  );
  return new URLSearchParams(given).toString().replaceAll('%2C', ',');
}

function formatItem({ puzzle: { start, goals, rules }, isPractice }: SetItem): string {
  const marks = [
    isPractice && 'practice',
    rules?.pegs !== 3 && rules?.pegs,
    rules?.rule !== 'any' && rules?.rule,
  ];
  return [...marks, start, goals[0]].filter(Boolean).join('-');
}

/**
 * The set's ID: a hash of its link without the study options. The prefix stops a spreadsheet from
 * reading it as a number.
 */
export function idOf(set: PuzzleSet): string {
  let hash = 0x811c9dc5;
  for (const character of formatSet({ ...set, study: EMPTY_SET.study }))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return `set_${(hash >>> 0).toString(36)}`;
}

/** Reads a set from a query, ignoring unknown parameters. Only a draft may have no puzzles. */
export function parseSet(query: string, { isDraft = false } = {}): PuzzleSet | LinkFault {
  return orFault(() => {
    const set = readSet(new URLSearchParams(query));
    if (set.items.length === 0 && !isDraft) throw new LinkError({ code: 'no-puzzles' });
    return set;
  });
}

export function parseVisitor(query: string, { study }: PuzzleSet): Visitor | LinkFault {
  const parameters = new URLSearchParams(query);
  const ids = ['participant', 'PROLIFIC_PID'].map((name) => parameters.get(name)?.trim() ?? '');
  const id = ids.find((text) => text && !UNFILLED_ID.test(text)) ?? '';
  const names = new Set(study.keep);
  if (parameters.has(SURVEY_QUESTION)) names.add(SURVEY_QUESTION);
  return orFault(() => ({
    id,
    placeholder: id ? '' : (ids.find(Boolean) ?? ''),
    recorded: [...names].map(
      (name) =>
        [name, readText(parameters, name, SET_LIMITS.recordedValue).replace(UNFILLED, '')] as const,
    ),
  }));
}

/** The finish link, with the ID in place of each `{participant}` after its host. */
export function finishLink({ finish }: Study, participant: string): URL | undefined {
  if (!finish) return undefined;
  const { origin, href } = new URL(finish);
  const id = encodeURIComponent(participant);
  const rest = href.slice(origin.length).replace(/(?:\{|%7B)participant(?:\}|%7D)/gi, id);
  return new URL(origin + rest);
}

function orFault<T>(read: () => T): T | LinkFault {
  try {
    return read();
  } catch (error) {
    if (error instanceof LinkError) return error.fault;
    throw error;
  }
}

function readText(parameters: URLSearchParams, name: string, most = Infinity): string {
  const [text = '', ...others] = new Set(parameters.getAll(name).map((value) => value.trim()));
  if (others.length > 0) throw new LinkError({ code: 'repeated', name });
  if (text.length > most) throw new LinkError({ code: 'too-long', name, most });
  return text;
}

function readSet(parameters: URLSearchParams): PuzzleSet {
  const textOf = (name: string, most?: number): string => readText(parameters, name, most);
  const listOf = (name: string): string[] =>
    textOf(name)
      .split(/[\s,]+/)
      .filter(Boolean);
  const refuse: UnknownWordError = (name, text, known) =>
    new LinkError({ code: 'word', name, text, known });
  const wordsOf = wordReader(textOf, refuse);
  const numberOf = (name: string, most: number): number | null => {
    const text = textOf(name);
    if (!text) return null;
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new LinkError({ code: 'number', name, text, most });
  };

  const puzzles = listOf('puzzles');
  const [found, most] = [puzzles.length, SET_LIMITS.puzzles];
  if (found > most) throw new LinkError({ code: 'too-many', count: found, most });
  const count = numberOf('count', most) ?? found;
  if (count !== found) throw new LinkError({ code: 'count', found, count });
  const switches = ['pause', 'give-up', 'new-participant', 'outline'];
  const [pause, giveUp, newParticipant, outline] = wordsOf('without', switches).map((off) => !off);
  return {
    title: textOf('title', SET_LIMITS.title),
    instructions: textOf('instructions', SET_LIMITS.instructions),
    items: puzzles.map(readItem),
    ...readConditions(textOf, refuse),
    moveLimit: numberOf('move-limit', SET_LIMITS.moveLimit),
    timeLimit: numberOf('time-limit', SET_LIMITS.timeLimit),
    isShuffled: wordsOf('order', ['shuffled', 'fixed'])[0],
    offers: { pause, giveUp, newParticipant, outline },
    study: {
      parent: readParent(textOf('parent')),
      keep: readRecordedNames(listOf('keep')),
      code: textOf('completion-code', SET_LIMITS.code),
      finish: readFinish(textOf('finish', SET_LIMITS.finish)),
      lang: firstKnownLanguage([parameters.get('lang')]) ?? '',
    },
  };
}

function readParent(text: string): string {
  const origin = text && parseParent(text);
  if (origin === undefined) throw new LinkError({ code: 'parent', name: 'parent', text });
  return origin;
}

function readFinish(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // Refuse a user name, which can pose as the host, and `https:` without `//`, which is relative.
  if (!text || (/^https:\/\//i.test(text) && url && !url.username && !url.password)) return text;
  throw new LinkError({ code: 'finish', name: 'finish', text });
}

function readRecordedNames(given: readonly string[]): Study['keep'] {
  const [names, most] = [[...new Set(given)], SET_LIMITS.keep];
  if (names.length > most) throw new LinkError({ code: 'keep-count', name: 'keep', most });
  for (const [at, text] of names.entries()) {
    if (!RECORDED_NAME.test(text)) throw new LinkError({ code: 'keep-name', name: 'keep', text });
    if (isOwnColumn(text) || names.map(columnOf).indexOf(columnOf(text)) < at)
      throw new LinkError({ code: 'keep-clash', name: 'keep', text });
  }
  return names;
}

function readItem(text: string, index: number): SetItem {
  const [, practice, pegs = 3, rule, start, goal] =
    /^(practice-)?(?:(\d+)-)?(?:([a-z]+)-)?([^-]+)-([^-]+)$/.exec(text.toLowerCase()) ?? [];
  const puzzle = readPuzzle(start, goal, Number(pegs), rule);
  if ('code' in puzzle)
    throw new LinkError({ code: 'puzzle', number: index + 1, text, cause: puzzle });
  return { puzzle, isPractice: !!practice };
}
