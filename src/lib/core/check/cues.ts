import type { Token } from './token';
import { labelSense } from './vocabulary';

/** What the wording says that a value is. */
export type Cue = 'from' | 'to' | 'via' | 'disk' | 'step' | 'count' | undefined;

const isLabelMark = ({ kind, text }: Token): boolean => kind === 'mark' && ':=#({['.includes(text);

/** Reads the words just before the value at `at`, and the few that can follow one. */
export function cueAt(tokens: readonly Token[], at: number, start = 0): Cue {
  const isNumber = tokens[at].kind === 'number';
  const next = at + 1 < tokens.length ? tokens[at + 1] : undefined;
  if (isNumber && next?.sense === 'disks') return 'count';
  if (next?.sense === 'fromAfter') return 'from';
  let label: Cue;
  let isPeg = !isNumber;
  for (let before = at - 1; before >= Math.max(start, at - 4); before--) {
    const token = tokens[before];
    const { sense } = token;
    if (sense === 'from' || sense === 'to' || sense === 'via') return sense;
    if (sense === 'back') return 'from';
    if (sense === 'peg') isPeg = true;
    else if (!isPeg && sense === 'step') return 'step';
    else if (!isPeg && (sense === 'disk' || (token.text === '--' && next?.sense === 'to'))) {
      return 'disk';
    } else if (token.family === 'word' && (isNumber || tokens[at].family !== 'word')) {
      label ??= labelSense(token.text);
    } else if (!isLabelMark(token)) break;
  }
  return label;
}

/** Whether a word is only part of the sentence, as in "a disk" and "the middle ring". */
function describesDisk(tokens: readonly Token[], at: number): boolean {
  const { text, family } = tokens[at];
  if ((text !== 'a' && family !== 'word') || at + 1 === tokens.length) return false;
  // In Portuguese, "a haste C" is "the rod C".
  const isArticle = family === 'lower' && tokens[at + 1].sense === 'peg' && at + 2 < tokens.length;
  if (isArticle) return tokens[at + 2].kind === 'number' || tokens[at + 2].family !== undefined;
  return tokens[at + 1].sense === 'disk' && !cueAt(tokens, at) && tokens[at + 2]?.kind !== 'number';
}

/** Whether a small "a" among other names is a peg, and not an article or the Spanish "to". */
function isPegA(tokens: readonly Token[], at: number): boolean {
  const cue = cueAt(tokens, at);
  if (tokens[at + 1]?.family === 'upper' && cue === 'to') return false;
  return cue === 'from' || cue === 'to' || tokens[at + 1]?.text === '>';
}

/** Where a line names pegs by letter or by word. Letters outrank words, which may label them. */
export function namedPegs(tokens: readonly Token[]): number[] {
  const upper: number[] = [];
  const lower: number[] = [];
  const words: number[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const { family } = tokens[at];
    if (!family || describesDisk(tokens, at)) continue;
    (family === 'upper' ? upper : family === 'lower' ? lower : words).push(at);
  }

  let letters = upper;
  if (upper.length > 0 && lower.length > 0) {
    const slips = lower.filter((at) => /[bc]/.test(tokens[at].text) || isPegA(tokens, at));
    letters = upper.concat(slips).sort((one, other) => one - other);
  } else if (lower.length > 0) {
    letters = smallLetters(tokens, lower);
  }
  const pegs = letters.length >= 2 || words.length < 2 ? letters : words;
  const areLabels =
    pegs === words && words.every((at) => labelSense(tokens[at].text) && labelsNumber(tokens, at));
  if (areLabels) return [];
  const named = pegs.length === 0 && words.length === 1 ? words : pegs;
  return named.length > 2 && tokens.some(({ sense }) => sense === 'via')
    ? named.filter((at) => cueAt(tokens, at) !== 'via')
    : named;
}

function labelsNumber(tokens: readonly Token[], at: number): boolean {
  const value = tokens.slice(at + 1, at + 4).find((t) => t.sense !== 'peg' && !isLabelMark(t));
  return value?.kind === 'number';
}

/** Small letters are words in many languages, so keep one alphabet and drop an "a" that links. */
function smallLetters(tokens: readonly Token[], found: readonly number[]): number[] {
  const early = found.filter((at) => tokens[at].text <= 'c');
  const late = found.filter((at) => tokens[at].text > 'c');
  const letters = early.length >= late.length ? early : late;
  const links =
    letters.length % 3 === 0 &&
    letters.every((at, index) => index % 3 !== 1 || tokens[at].text === 'a');
  if (links) return letters.filter((_, index) => index % 3 !== 1);
  // In "de 1 a 3" the pegs are the numbers.
  const linksNumbers = (at: number): boolean =>
    tokens[at - 1]?.kind === 'number' || tokens[at + 1]?.kind === 'number';
  const isOneWord = letters.every((at) => tokens[at].text === tokens[letters[0]].text);
  return isOneWord && letters.every(linksNumbers) ? [] : letters;
}

/** Where a line has numbers that the wording marks as pegs, two a move; none if it is unsure. */
export function numberedPegs(tokens: readonly Token[], numbers: readonly number[]): number[] {
  const pegs: number[] = [];
  let cue = numbers.length > 0 ? cueAt(tokens, numbers[0]) : undefined;
  for (let index = 0; index + 1 < numbers.length; index++) {
    const at = numbers[index];
    let next = cueAt(tokens, numbers[index + 1]);
    let partner = index + 1;
    let other = next;
    const mayEnclose = cue === 'from' || cue === 'to' || tokens[at + 1].text === '--';
    if (next === 'disk' && mayEnclose && index + 2 < numbers.length) {
      other = cueAt(tokens, numbers[++partner]);
    }
    const isStep = tokens[at + 1].text === '.' || tokens[at + 1].text === ')';
    const isLinked = !cue && !isStep && (partner > index + 1 || numbers[partner] - at <= 4);
    const isPair =
      (other === 'to' && (cue === 'from' || isLinked)) ||
      (other === 'from' && (cue === 'to' || tokens[at + 1].sense === 'back'));
    if (isPair) {
      pegs.push(at, numbers[partner]);
      index = partner;
      const following: number | undefined = numbers[index + 1];
      next = following === undefined ? undefined : cueAt(tokens, following);
      // In "1 -> 1 3" the arrow follows a step or a disk.
      const runsOn = following === numbers[index] + 1 && index + 2 === numbers.length;
      if (!cue && (runsOn || (next === 'to' && numbers.length < 5))) return [];
    }
    cue = next;
  }
  return pegs;
}
