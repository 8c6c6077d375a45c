import { cueAt, namedPegs, numberedPegs } from './cues';
import type { Token } from './token';

/** The tokens of a line, from `start` up to `end`, that may be one move. */
export interface Clause {
  readonly start: number;
  readonly end: number;
  /** Where its pegs are, or -1 where only the columns of the whole list can tell. */
  readonly first: number;
  readonly second: number;
  /** Whether the line holds more moves. */
  readonly isInline: boolean;
}

const LONGEST_CLAUSE = 120;

/** Cuts a line into clauses. It visits none if the line cannot be cut into whole moves. */
export function forEachClause(tokens: readonly Token[], visit: (clause: Clause) => void): void {
  let pegs = namedPegs(tokens);
  if (pegs.length < 2 || (pegs.length % 2 === 1 && tokens[pegs[0]].family === 'word')) {
    const numbers: number[] = [];
    for (let at = 0; at < tokens.length; at++) if (tokens[at].kind === 'number') numbers.push(at);
    const named = pegs;
    pegs = numberedPegs(tokens, numbers);
    if (pegs.length === 0) {
      const [second] = named;
      const isLetter = named.length === 1 && tokens[second].family === 'upper';
      if (named.length === 1 && namesOnlyTarget(tokens, numbers, second)) {
        visit({ start: 0, end: tokens.length, first: -1, second, isInline: false });
      } else if (!isLetter || numbers.length > 3) cutNumbers(tokens, numbers, visit);
      return;
    }
  }
  if (pegs.length % 2 === 1) return;
  const isInline = pegs.length > 2;
  let start = 0;
  for (let index = 0; index < pegs.length; index += 2) {
    const first = pegs[index];
    const second = pegs[index + 1];
    const end = index + 2 < pegs.length ? boundary(tokens, second, pegs[index + 2]) : tokens.length;
    start = Math.max(start, first - LONGEST_CLAUSE);
    visit({ start, end: Math.min(end, second + LONGEST_CLAUSE), first, second, isInline });
    start = end;
  }
}

/** "Disk 1 to C" is a move. "Disk 1 to the left" is a direction, which is not read. */
function namesOnlyTarget(tokens: readonly Token[], numbers: number[], peg: number): boolean {
  if (tokens.length > 16 || numbers.length === 0 || tokens[peg].family === 'word') return false;
  if (tokens.some(({ sense }) => sense === 'from')) return false;
  return cueAt(tokens, peg) === 'to' && numbers[numbers.length - 1] < peg;
}

/** Where one move ends: after its bracket, or else at a separator, or else at its last value. */
function boundary(tokens: readonly Token[], last: number, next: number): number {
  let separator = 0;
  for (let at = last + 1; at < next; at++) {
    const { kind, sense, text } = tokens[at];
    if (kind !== 'mark') continue;
    const followsStep = at === last + 2 && tokens[at - 1].kind === 'number';
    if (sense === 'close' && !followsStep && !(text === ')' && separator === at - 1)) return at + 1;
    if (sense === 'open' && separator) break;
    if (!separator && !followsStep && ',;.|'.includes(text)) separator = at + 1;
  }
  return separator || last + 1;
}

/** Cuts numbers that no word explains, by their brackets or by the way that their gaps repeat. */
function cutNumbers(
  tokens: readonly Token[],
  numbers: readonly number[],
  visit: (clause: Clause) => void,
): void {
  if (numbers.length < 2) return;
  const ends = bracketEnds(tokens) ?? repeatEnds(tokens, numbers);
  if (!ends && (numbers.length > 8 || tokens.length > LONGEST_CLAUSE)) return;
  let start = 0;
  for (const cut of ends ?? [tokens.length]) {
    const end = cut === ends?.at(-1) ? Math.min(tokens.length, cut + LONGEST_CLAUSE) : cut;
    start = Math.max(start, cut - LONGEST_CLAUSE);
    visit({ start, end, first: -1, second: -1, isInline: ends !== undefined });
    start = end;
  }
}

function bracketEnds(tokens: readonly Token[]): number[] | undefined {
  const ends: number[] = [];
  let inside = -1;
  let hasTuple = false;
  for (let at = 0; at < tokens.length; at++) {
    const { sense, kind } = tokens[at];
    if (sense === 'open') inside = 0;
    else if (kind === 'number' && inside >= 0) inside++;
    else if (sense === 'close') {
      if (inside > 0) ends.push(at + 1);
      hasTuple ||= inside > 1;
      inside = -1;
    }
  }
  return hasTuple && ends.length > 1 ? ends : undefined;
}

function repeatEnds(tokens: readonly Token[], numbers: readonly number[]): number[] | undefined {
  const sameGap = (one: number, other: number): boolean => {
    const length = numbers[one] - numbers[one - 1];
    if (length !== numbers[other] - numbers[other - 1]) return false;
    for (let back = 1; back < length; back++) {
      if (tokens[numbers[one] - back].text !== tokens[numbers[other] - back].text) return false;
    }
    return true;
  };
  const repeats = (skipped: number, size: number): boolean =>
    numbers.every((_, index) => index <= skipped + size || sameGap(index, index - size));
  // With no gap to go by, the size is the one that never pairs a peg with itself.
  const pairsUp = (skipped: number, size: number): boolean =>
    numbers.every((at, index) => {
      if (index < skipped || (index - skipped) % size !== size - 1) return true;
      const [from, to] = [tokens[numbers[index - 1]].value, tokens[at].value];
      return from !== to && from <= 3 && to <= 3;
    });

  if (numbers.length < 4) return undefined;
  for (const skipped of [0, 1]) {
    const count = numbers.length - skipped;
    let sizes = [2, 3, 4].filter((size) => count % size === 0 && count >= 2 * size);
    sizes = sizes.filter((size) => repeats(skipped, size));
    if (repeats(skipped, 1)) {
      sizes = count < 6 ? [] : sizes.filter((size) => size < 4);
      if (sizes.length > 1) sizes = sizes.filter((size) => pairsUp(skipped, size));
      if (skipped > 0 && repeats(0, 1)) continue;
      if (sizes[0] === 3 && !pairsUp(skipped, 3)) continue;
    }
    if (sizes.length === 0) continue;
    const lasts = numbers.filter((_, i) => i >= skipped && (i - skipped + 1) % sizes[0] === 0);
    return lasts.map((at) => at + 1);
  }
  return undefined;
}
