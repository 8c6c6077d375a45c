import { cueAt, placesOf, type Token } from './tokens';

/** The two tokens of a clause that may be a move's pegs, in the order written. */
export interface Route {
  readonly first: number;
  readonly second: number;
  /** An arrow or a known word links them. */
  readonly isDirected: boolean;
  readonly isBackward: boolean;
}

export function findRoute(tokens: readonly Token[], pegs: readonly number[]): Route | undefined {
  const [named, numbered] = [namedRoute(tokens, pegs), numberedRoute(tokens)];
  const isInWords = !!named && tokens[named.first].text.length > 1;
  return numbered && (!named?.isDirected || (isInWords && numbered.first < named.first))
    ? numbered
    : named;
}

function namedRoute(tokens: readonly Token[], pegs: readonly number[]): Route | undefined {
  const ends = pegs.filter((at) => cueAt(tokens, at) !== 'via');
  if (ends.length < 2) return undefined;
  const route = between(tokens, ends[0], ends[1]);
  // Three pegs in a row are a call, as in `solve(3, A, C, B)`, or the labels of a picture.
  const isInRow = ends.length > 2 && ends[2] - ends[1] <= ends[1] - ends[0];
  const isCall =
    isInRow && (ends[2] - ends[1] === 1 || tokens[ends[1] + 1].text === tokens[ends[0] + 1].text);
  return (isCall && !route.isDirected) || route.second - route.first > 14 ? undefined : route;
}

/** Numbers that the wording marks as pegs. Others are told apart by their columns. */
function numberedRoute(tokens: readonly Token[]): Route | undefined {
  const numbers = placesOf(
    tokens,
    ({ kind }, at) => kind === 'number' && cueAt(tokens, at) !== 'disk',
  );
  for (const [index, second] of numbers.slice(1).entries()) {
    const first = numbers[index];
    const cues = `${cueAt(tokens, first) ?? ''}>${cueAt(tokens, second) ?? ''}`;
    const isStep = '.):'.includes(tokens[first + 1].text);
    // In `1 -> 1 3` the arrow follows a step or a disk.
    const runsOn = tokens[second + 1]?.kind === 'number' || tokens[second + 1]?.sense === 'to';
    const isLinked = second - first <= 4 && !isStep && !runsOn;
    const isBack = tokens[first + 1].sense === 'back';
    if (cues === 'from>to' || cues === 'to>from' || (isLinked && (cues === '>to' || isBack)))
      return between(tokens, first, second);
  }
  return undefined;
}

function between(tokens: readonly Token[], first: number, second: number): Route {
  const link = tokens.slice(first + 1, second).map(({ sense }) => sense);
  const lead = tokens
    .slice(Math.max(0, first - 4), first)
    .findLast(({ sense }) => sense === 'from' || sense === 'to');
  // A "from" before the second peg counts only if the first has none: "from A to the top of B".
  const isFromLast = link.includes('from') && !link.includes('to') && lead?.sense !== 'from';
  const isBackward =
    link.includes('back') || isFromLast || tokens[second + 1]?.sense === 'fromAfter';
  const isDirected =
    isBackward || link.includes('to') || link.includes('fromAfter') || lead?.sense === 'from';
  return { first, second, isDirected, isBackward };
}
