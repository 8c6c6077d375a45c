import type { Action } from '../run/recording';
import { readLines, type WrittenMove } from './printed-moves';

/** A move, in the program's own peg names. `at` is the index of the action that made it. */
export interface MadeMove extends WrittenMove {
  /** The arguments, if it is a call of `move`. */
  readonly args?: readonly string[];
}

/** A line of text, and the index of the action that completed it. */
interface Line {
  readonly at: number;
  readonly text: string;
}

/**
 * Yields the possible readings of a run as moves, the likeliest first. They come from the first
 * source that has any: calls of `move`, lists used as pegs, printed text, a list that collects
 * moves, or the return value.
 */
export function* readMoves(
  actions: readonly Action[],
  names: readonly string[],
  disks: number,
): Generator<readonly MadeMove[]> {
  const called = actions.flatMap((action, at) =>
    action.kind === 'move' ? asMove(action.args, at) : [],
  );
  if (called.length > 0) {
    yield called;
    return;
  }
  const carried = carriedMoves(actions);
  if (carried.length > 0) {
    const ways = numberings(carried, disks);
    // The first disk moved must be the smallest. If it is not disk 1, try reverse numbering first.
    yield* (ways[0][0].disk ?? 1) > 1 ? ways.reverse() : ways;
    return;
  }
  for (const lines of textsOf(actions)) {
    let hasMoves = false;
    const texts = lines.map(({ text }) => text);
    for (const moves of readLines(texts, names, disks)) {
      hasMoves = true;
      const placed = moves.map((move) => ({ ...move, at: lines[move.at].at }));
      yield* numberings(placed, disks);
    }
    if (hasMoves) return;
  }
}

/**
 * Finds the moves of a program whose pegs are lists: an item leaves one list and joins another, in
 * either order. Each peg is named by its list's path, such as `pegs.A`.
 */
export function carriedMoves(actions: readonly Action[]): MadeMove[] {
  const taken = new Set(actions.flatMap((action) => (action.kind === 'take' ? action.text : [])));
  const moves: MadeMove[] = [];
  let half: { take?: { list: string; text: string }; put?: { list: string } } = {};
  actions.forEach((action, at) => {
    if ((action.kind !== 'take' && action.kind !== 'put') || !taken.has(action.text)) return;
    const { take, put } = (half = { ...half, [action.kind]: action });
    if (!take || !put) return;
    const disk = /^\d+$/.test(take.text) ? Number(take.text) : undefined;
    if (take.list !== put.list) moves.push({ at, disk, from: take.list, to: put.list });
    half = {};
  });
  return moves;
}

/** What was printed, what was put in each list, and what was returned. */
export function textsOf(actions: readonly Action[]): Line[][] {
  const [printed, returned, lists] = [[] as Line[], [] as Line[], new Map<string, Line[]>()];
  let open: Line | undefined;
  actions.forEach((action, at) => {
    const linesOf = (whole: string): Line[] => whole.split('\n').map((text) => ({ at, text }));
    if (action.kind === 'result') for (const line of linesOf(action.text)) returned.push(line);
    else if (action.kind === 'put') {
      if (!lists.has(action.list)) lists.set(action.list, []);
      lists.get(action.list)?.push({ at, text: action.text });
    } else if (action.kind === 'print') {
      const lines = linesOf((open?.text ?? '') + action.text);
      open = lines.pop();
      for (const line of lines) printed.push(line);
    }
  });
  if (open?.text) printed.push(open);
  return [printed, ...lists.values(), returned].filter((lines) => lines.length > 0);
}

function asMove(args: readonly string[], at: number): MadeMove {
  const [from = '', to = ''] = args.length > 3 ? [] : args.slice(-2);
  return { at, args, from, to, disk: args.length === 3 ? Number(args[0]) : undefined };
}

/**
 * The moves in two numberings: with disk 1 as the smallest, and as the largest. Numbers that start
 * at 0 are shifted to start at 1.
 */
function numberings(moves: readonly MadeMove[], disks: number): MadeMove[][] {
  const numbers = new Set(moves.map(({ disk }) => disk));
  const shift = numbers.has(0) && !numbers.has(disks) ? 1 : 0;
  const renumbered = (change: (disk: number) => number): MadeMove[] =>
    moves.map((move) => (move.disk === undefined ? move : { ...move, disk: change(move.disk) }));
  return [renumbered((disk) => disk + shift), renumbered((disk) => disks + 1 - disk - shift)];
}
