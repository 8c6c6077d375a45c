import { SET_LIMITS, type PuzzleSet, type SetItem } from './puzzle-set';
import { readPuzzle, type PuzzleFlaw } from './read-puzzle';

export type LinkFault =
  | { readonly code: 'no-puzzles' }
  | { readonly code: 'repeated'; readonly name: string }
  | { readonly code: 'too-many'; readonly count: number; readonly most: number }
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

class LinkError extends Error {
  constructor(readonly fault: LinkFault) {
    super(fault.code);
  }
}

/** The query of a set's link, without its `?`. */
export function formatSet(set: PuzzleSet): string {
  const { help, shows } = set;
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

/** A name that every participant's copy of a set shares. No spreadsheet takes it for a number. */
export function idOf(set: PuzzleSet): string {
  let hash = 0x811c9dc5;
  for (const character of formatSet(set))
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return `set_${(hash >>> 0).toString(36)}`;
}

/** Reads a query, whatever else it carries. Only a draft may have no puzzles. */
export function parseSet(query: string, { isDraft = false } = {}): PuzzleSet | LinkFault {
  try {
    const set = readSet(new URLSearchParams(query));
    return set.items.length > 0 || isDraft ? set : { code: 'no-puzzles' };
  } catch (error) {
    if (error instanceof LinkError) return error.fault;
    throw error;
  }
}

function readSet(parameters: URLSearchParams): PuzzleSet {
  const textOf = (name: string, most = Infinity): string => {
    const [text = '', ...others] = new Set(parameters.getAll(name).map((value) => value.trim()));
    if (others.length > 0) throw new LinkError({ code: 'repeated', name });
    if (text.length > most) throw new LinkError({ code: 'too-long', name, most });
    return text;
  };
  const listOf = (name: string): string[] =>
    textOf(name)
      .split(/[\s,]+/)
      .filter(Boolean);
  const wordsOf = (name: string, known: readonly string[]): boolean[] => {
    const words = listOf(name).map((word) => word.toLowerCase());
    const text = words.find((word) => !known.includes(word));
    if (text) throw new LinkError({ code: 'word', name, text, known });
    return known.map((word) => words.includes(word));
  };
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
  const [hints, undo, autoSolve] = wordsOf('help', ['hints', 'undo', 'auto-solve']);
  const [hidesMinimum, hidesClock] = wordsOf('hide', ['minimum', 'clock']);
  return {
    title: textOf('title', SET_LIMITS.title),
    instructions: textOf('instructions', SET_LIMITS.instructions),
    items: puzzles.map(readItem),
    help: { hints, undo, autoSolve },
    shows: { minimum: !hidesMinimum, clock: !hidesClock },
    moveLimit: numberOf('move-limit', SET_LIMITS.moveLimit),
    timeLimit: numberOf('time-limit', SET_LIMITS.timeLimit),
    isShuffled: wordsOf('order', ['shuffled', 'fixed'])[0],
  };
}

function readItem(text: string, index: number): SetItem {
  const [, practice, pegs = 3, rule, start, goal] =
    /^(practice-)?(?:(\d+)-)?(?:([a-z]+)-)?([^-]+)-([^-]+)$/.exec(text.toLowerCase()) ?? [];
  const puzzle = readPuzzle(start, goal, Number(pegs), rule);
  if ('code' in puzzle)
    throw new LinkError({ code: 'puzzle', number: index + 1, text, cause: puzzle });
  return { puzzle, isPractice: !!practice };
}
