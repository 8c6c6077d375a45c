import { cueAt, namedPegs } from './cues';
import { Refusal } from './refusal';
import type { Skeleton } from './skeleton';
import type { Token } from './token';
import type { Transcript } from './transcript';
import { ABOUT_PUZZLE, FRESH_START, OFFER, OMISSION, PART } from './vocabulary';

/** What the lines between two moves hold. */
export interface Gap {
  /** Words that offer what follows as the answer. */
  offers: boolean;
  /** A sign that another list may begin, such as "Wait", a header or a code fence. */
  hintsAtFreshStart: boolean;
  /** A sign that the list goes on, such as "Phase 2". */
  headsPart: boolean;
  /** Sentences, as opposed to states, rules and comments. */
  hasProse: boolean;
  /** The first line that bars reading across the gap. */
  fault?: Refusal;
}

const COMMENT = /^(?:#(?!\s?\d)|\/\/|\/\*|%|;;|-- |<!--)/;
const START_ROW = /^\W{0,4}0\W{1,9}(?:start|initial)(?: state)?\W{0,4}\|/i;
const STEP_NUMBER = /^\W{0,4}(?:step |move )?(\d+)[.:)]/i;
const LONGEST_LOOK = 2000;

export function shortened(line: number): Refusal {
  const cause = `The list is shortened with "..." or the like on line ${line}`;
  return new Refusal(`${cause}, so some moves are missing. Write out every move.`, line);
}

export function oddLine({ lines }: Transcript, line: number): Refusal {
  const cause = `Line ${line} seems to hold a move but is not written like the others`;
  return new Refusal(`${cause}: ${lines.quote(line)}. Mend it or take it out.`, line);
}

function textOf(transcript: Transcript, line: number): string {
  let text = transcript.lines.plain(line);
  for (let more = line + 1; transcript.kindOf(more) === 'continued'; more++)
    text += transcript.lines.plain(more);
  return text.trim().slice(0, LONGEST_LOOK);
}

/** Looks at the lines between `after` and `before`, in a list written like `model`. */
export function readGap(
  transcript: Transcript,
  model: Skeleton,
  after: number,
  before: number,
): Gap {
  const gap: Gap = { offers: false, hintsAtFreshStart: false, headsPart: false, hasProse: false };
  for (let line = after + 1; line < before; line++) {
    const kind = transcript.kindOf(line);
    if (kind === 'blank' || kind === 'continued' || kind === 'state') continue;
    const text = textOf(transcript, line);
    if (standsForMoves(text)) gap.fault ??= shortened(line);
    else if (!gap.fault && mayBeMove(transcript, model, line, true))
      gap.fault = oddLine(transcript, line);
    if (COMMENT.test(text) && !/^#+ (?:\S+ ){0,3}\S+$/.test(text)) continue;
    const isFrame =
      kind === 'header' || /^```|^~~~|(?:^|[=:] ?)\[$|\bdis[ck]s\W{0,3}\d|\bn ?= ?\d/i.test(text);
    gap.hintsAtFreshStart ||= isFrame;
    noteWords(gap, text);
  }
  return gap;
}

/** Adds what a line, or the words that introduce a line of moves, say of the break. */
export function noteWords(gap: Gap, text: string): void {
  gap.offers ||= OFFER.test(text);
  gap.hintsAtFreshStart ||= FRESH_START.test(text);
  gap.headsPart ||= PART.test(text);
  // A line that ends in a number is a count or a timing, which programs print between moves.
  gap.hasProse ||=
    /\p{L}{2}/u.test(text) && !COMMENT.test(text) && !/\d[\s\])]*$/.test(text.slice(-20));
}

/** Why the list cannot end at `edge`, judged by the nearest line in the direction of `step`. */
export function edgeFault(
  transcript: Transcript,
  model: Skeleton,
  edge: number,
  step: 1 | -1,
): Refusal | undefined {
  let isAdjacent = true;
  for (let line = edge + step; line >= 1 && line <= transcript.lines.count; line += step) {
    const kind = transcript.kindOf(line);
    if (kind === 'blank') isAdjacent = false;
    if (kind === 'blank' || kind === 'state' || kind === 'continued') continue;
    if (kind === 'header') return undefined;
    const text = textOf(transcript, line);
    if (standsForMoves(text) && (step > 0 || !/\p{L}{2}/u.test(text))) return shortened(line);
    if (step < 0 && START_ROW.test(text)) continue;
    if (isRewordedMove(text, textOf(transcript, edge), model, step, isAdjacent))
      return oddLine(transcript, line);
    const mayEcho = isAdjacent && (kind === 'moves' || text.startsWith('{')) && !model.isInline;
    if (mayEcho && opening(text) === opening(textOf(transcript, edge)))
      return oddLine(transcript, line);
    const isOdd =
      (!ABOUT_PUZZLE.test(text) ||
        (ABOUT_PUZZLE.test(textOf(transcript, edge).slice(0, 120)) && !model.isInline)) &&
      (isAdjacent ? mayBeMove(transcript, model, line, false) : echoes(transcript, model, text));
    return isOdd ? oddLine(transcript, line) : undefined;
  }
  return undefined;
}

/** Whether the line next to a list's edge is a move in other words: "7. Finally, put it on C." */
function isRewordedMove(
  text: string,
  edge: string,
  model: Skeleton,
  step: 1 | -1,
  isAdjacent: boolean,
): boolean {
  if (ABOUT_PUZZLE.test(text) || /:\W{0,4}$|\bdis[ck]s\b/i.test(text) || COMMENT.test(text))
    return false;
  const [number, edgeNumber] = [text, edge].map((each) => Number(STEP_NUMBER.exec(each)?.[1]));
  if (model.cues.includes('step') && number > 0 && number === edgeNumber + step) return true;
  const movesDisk = /\b(?:put|plac|mov|shift|transfer)\w{0,4} (?:\w+ ){0,3}dis[ck]\b/i.test(text);
  return isAdjacent && movesDisk && /\b(?:on|to|onto) (?:\w+ )?[ABC]\b/.test(text);
}

/** How a line begins, whatever its pegs and numbers. */
function opening(text: string): string {
  return text
    .slice(0, 40)
    .replace(/\d+|\b[A-Z]\b/g, '#')
    .slice(0, 10);
}

function standsForMoves(text: string): boolean {
  return /^[^\p{L}]{0,12}(?:\.\.\.|\. \. \.|[⋮⋯]|\\[lcv]?dots)/u.test(text) || OMISSION.test(text);
}

/** Whether a line repeats the words of the moves, give or take one. */
function echoes({ tokenizer }: Transcript, model: Skeleton, text: string): boolean {
  if (model.words.length < 2 || /:\W{0,4}$/.test(text)) return false;
  const tokens = tokenizer.cut(text);
  const words = tokens.filter((t) => t.kind === 'word' && !t.family && t.sense !== 'peg');
  const shared = model.words.filter((word) => words.some((token) => token.text === word)).length;
  const hasValue = tokens.some(({ kind, family }) => kind === 'number' || family);
  const isPlural = tokens.some(({ sense }) => sense === 'disks');
  return (
    hasValue &&
    !isPlural &&
    shared >= Math.max(2, model.words.length - 2) &&
    words.length <= shared + 2
  );
}

/** Words wedged between two moves that are no sentence, heading or count may be a garbled move. */
function isUnexplained(transcript: Transcript, line: number, text: string): boolean {
  const isWedged =
    transcript.kindOf(line - 1) === 'moves' && transcript.kindOf(line + 1) === 'moves';
  if (
    !isWedged ||
    !/\p{L}{2}|\?/u.test(text) ||
    /^[(<[*=-]|[.!\d)\]]$/.test(text) ||
    PART.test(text)
  )
    return false;
  // What a program prints after every move is part of its skeleton.
  const repeatsAt = (other: number): boolean =>
    transcript.kindOf(other) === 'text' && textOf(transcript, other) === text;
  return !repeatsAt(line - 2) && !repeatsAt(line + 2);
}

/** Whether a line that was not read as a move of the list could be meant as one. */
function mayBeMove(
  transcript: Transcript,
  model: Skeleton,
  line: number,
  isAmong: boolean,
): boolean {
  const text = textOf(transcript, line);
  if (COMMENT.test(text) && !model.isComment) return false;
  const tokens = transcript.tokenizer.cut(text);
  const isHeading = /:\W{0,4}$/.test(text) || tokens.some(({ sense }) => sense === 'disks');
  if (isHeading || /^(?:\?-|>>>|[$>] )?\s*\w+\(.*,.*,.*,.*\)/.test(text.slice(0, 80))) return false;
  if (/^\W{0,8}(?:phase|stage|part)\b/i.test(text) && namedPegs(tokens).length === 0) return false;
  if (echoes(transcript, model, text)) return true;

  const words = tokens.filter((t) => t.kind === 'word' && !t.family && t.sense !== 'peg');
  const numbers = tokens.filter(({ kind }) => kind === 'number');
  const pegs = namedPegs(tokens);
  const hasValue = numbers.length + pegs.length > 0;
  const isCued = (_: Token, at: number): boolean =>
    (pegs.includes(at) || tokens[at].kind === 'number') &&
    /^(?:from|to)$/.test(cueAt(tokens, at) ?? '');
  if (tokens.some(isCued) && (isAmong || words.length <= model.words.length + 3)) return true;
  if (isAmong && words[0]?.sense === 'verb') return words.length > 1;
  if (isAmong && isUnexplained(transcript, line, text)) return true;
  if (words.length > 1) return isAmong && transcript.kindOf(line) === 'moves' && pegs.length > 1;

  // What is left has hardly any words: a bare move with a slip, a count, or a picture of the pegs.
  if (hasValue && tokens.some(({ text }) => text === '>') && tokens[0].text !== '>') return true;
  const isBare = model.words.length === 0;
  if (!isBare) return transcript.kindOf(line) === 'moves' && pegs.length > 1;
  if (words.length === 1) {
    const isSlip = words[0].text.length <= 2 && !/^(?:n|ok|ms)$/.test(words[0].text);
    return pegs.length === 0
      ? isSlip && (isAmong || hasValue || /[a-c]/.test(words[0].text))
      : isAmong || isSlip;
  }
  if (model.hasNamedPegs && pegs.length > 0)
    return new Set(pegs.map((at) => tokens[at].text)).size < 3 || (/,|->/.test(text) && isAmong);
  if (model.hasNamedPegs) return isAmong ? /\?/.test(text) : false;
  const isCount = !isAmong && tokens.length === 1;
  return (hasValue && !isCount) || (isAmong && /\?/.test(text));
}
