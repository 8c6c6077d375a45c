import { checkMoves, pegIndex, type Peg } from 'ngx-hanoi/core';

/** A move in the program's peg names. `from` is absent if only a disk and a target are given. */
export interface WrittenMove {
  /** The index of the line that the move was read from. */
  readonly at: number;
  readonly disk?: number;
  readonly from?: string;
  readonly to: string;
}

const DISK = /(?<![a-z])(?:dis[ckq]\w*|ring|plate|scheibe)\W{0,3}?(-?\d+)|盘子?\s*(-?\d+)/i;
/** A line such as "Moving 3 disks from A to C" describes a call, and is not a move. */
const HEADING = /\d+ (?:dis[ckq]\w?s|rings)\b/i;
const BACKWARD = /\bto\b.*\bfrom\b|<[-=]|←/i;
/** A call that lacks an argument prints one of these where a peg should be. */
const NO_PEG = ['undefined', 'None', 'null', 'NaN'];
const MOST_WORDINGS = 4;
const LONGEST_CHECKED = 100_000;

/**
 * Yields the possible readings of lines as moves. The first takes every line that looks like a
 * move. The next ones each drop one wording, which may be debug output. The last is `checkMoves`'s.
 */
export function* readLines(
  lines: readonly string[],
  names: readonly string[],
  disks: number,
): Generator<WrittenMove[]> {
  const pegs = pegPattern(names);
  const moves = movesIn(lines, names, pegs);
  if (moves.length > 0) yield moves;
  const wordingOf = ({ at }: WrittenMove): string =>
    lines[at].replace(pegs, '#').replace(/\d+/g, '#');
  const wordings = [...new Set(moves.map(wordingOf))];
  for (const wording of wordings.length > 1 ? wordings.slice(0, MOST_WORDINGS) : []) {
    const others = moves.filter((move) => wordingOf(move) !== wording);
    // Debug output comes once, or with every call. A wording that comes with only some of the moves
    // is a real extra move, and must not be dropped.
    const count = moves.length - others.length;
    if (count === 1 || count >= others.length) yield others;
  }
  const checked = checkedMoves(lines, names, disks);
  if (checked) yield checked;
}

/** The peg names that `checkMoves` finds in these lines. */
export function pegNamesIn(lines: readonly string[]): readonly string[] {
  const text = lines.join('\n');
  const names = text.length < LONGEST_CHECKED ? checkMoves(text).reading?.pegNames : undefined;
  return names?.filter((name) => text.includes(name)) ?? [];
}

function movesIn(lines: readonly string[], names: readonly string[], pegs: RegExp): WrittenMove[] {
  const isNumbered = names.every((name) => /^\d+$/.test(name));
  const read = lines.map((line, at): WrittenMove[] => {
    if (HEADING.test(line)) return [];
    // A whole list of moves may stand on one line.
    return line.split(/[)\]}],|;/).flatMap((piece) => {
      const found = piece.replace(DISK, '').match(pegs) ?? [];
      // With numbered pegs, take the last two numbers. Earlier ones are a move count or a disk.
      const named = isNumbered ? found.slice(-2) : found;
      if (named.length % 2 > 0 || !named.some((name) => names.includes(name))) return [];
      if (BACKWARD.test(piece)) named.reverse();
      const disk = named.length === 2 ? diskIn(piece) : undefined;
      return named.flatMap((to, place) =>
        place % 2 ? { at, disk, from: named[place - 1], to } : [],
      );
    });
  });
  if (read.every((moves) => moves.length === 0))
    return lines.flatMap((line, at) => {
      const [disk, [to, other]] = [diskIn(line), line.replace(DISK, '').match(pegs) ?? []];
      return disk !== undefined && to && !other ? { at, disk, to } : [];
    });

  // A line worded like the other moves counts as a move, even if one of its pegs is invalid.
  const sources = lines.flatMap((line, at) =>
    read[at].length === 1 ? wordingPattern(line, pegs) : [],
  );
  const patterns = [...new Set(sources)].slice(0, MOST_WORDINGS).map((one) => new RegExp(one));
  return read.flatMap((moves, at) => {
    if (moves.length > 0 || isNumbered) return moves;
    const [, from, to] = patterns.map((one) => one.exec(lines[at])).find(Boolean) ?? [];
    const isMove = from !== undefined && (names.includes(from) || names.includes(to));
    return isMove ? { at, disk: diskIn(lines[at]), from, to } : [];
  });
}

function diskIn(line: string): number | undefined {
  const [, latin, chinese] = DISK.exec(line) ?? [];
  return (latin ?? chinese) ? Number(latin ?? chinese) : undefined;
}

function pegPattern(names: readonly string[]): RegExp {
  const words = names.filter(Boolean).map((name) => (/^\d+$/.test(name) ? '\\d+' : escaped(name)));
  return new RegExp(`(?<![A-Za-z\\d])(?:${[...words, ...NO_PEG].join('|')})(?![A-Za-z\\d])`, 'g');
}

function wordingPattern(line: string, pegs: RegExp): string {
  const parts = line.split(pegs).map((part) => escaped(part).replace(/\d+/g, '-?\\d+'));
  return `^${parts.join('(\\S{0,24})')}$`;
}

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/**
 * The moves as `checkMoves` reads them, but only if they solve the puzzle: it may number pegs and
 * disks in its own way, which would make a reported fault misleading.
 */
function checkedMoves(
  lines: readonly string[],
  names: readonly string[],
  disks: number,
): WrittenMove[] | undefined {
  const text = lines.join('\n');
  if (!text.trim() || text.length > LONGEST_CHECKED || !names.every(Boolean)) return undefined;
  const [from, to, via] = names;
  const { verdict, reading, legalMoves, end, doubts } = checkMoves(text, { disks, from, to });
  if (!reading || !legalMoves || (verdict !== 'optimal' && verdict !== 'solved')) return undefined;
  if (doubts?.some(({ option }) => option === 'trustReading' || option === 'list'))
    return undefined;
  const nameOf = (peg: string): string =>
    peg === reading.puzzle.start[0] ? from : peg === end?.[0] ? to : via;
  // Any other peg name is probably a variable's name, printed as text by mistake.
  const isKnown = (peg: string): boolean => {
    const name = reading.pegNames[pegIndex(peg as Peg)];
    return names.includes(name) || /^[A-C\d]$/.test(name);
  };
  if (![...legalMoves].every(isKnown)) return undefined;
  const pairs = legalMoves.match(/../g) ?? [];
  const isLineByLine = reading.lastLine - reading.firstLine + 1 === pairs.length;
  return pairs.map(([one, other], place) => ({
    at: (isLineByLine ? reading.firstLine + place : reading.lastLine) - 1,
    from: nameOf(one),
    to: nameOf(other),
  }));
}
