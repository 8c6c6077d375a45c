import { cueAt, type Cue } from './cues';
import type { Token } from './token';

/** Whether a clause is an object with a key for each peg. Its other keys may be anything. */
export function isKeyed(tokens: readonly Token[]): boolean {
  const hasKey = (key: string): boolean =>
    tokens.some(({ text }, at) => text === key && tokens[at + 1]?.text === ':');
  return hasKey('from') && hasKey('to') && tokens.some(({ text }) => text === '{');
}

/** The two pegs, source first, and the numbers that go with them. */
export function valuesAround(
  tokens: readonly Token[],
  first: number,
  second: number,
): [number, Cue][] {
  const isBackwards = cueAt(tokens, second) === 'from' && first >= 0;
  const values: [number, Cue][] = first < 0 ? [] : [[isBackwards ? second : first, 'from']];
  values.push([isBackwards ? first : second, 'to']);
  if (isKeyed(tokens)) {
    const disk = tokens.findIndex(
      ({ kind }, at) => kind === 'number' && cueAt(tokens, at) === 'disk',
    );
    return disk < 0 ? values : [...values, [disk, 'disk']];
  }
  const tail = tokens.slice(second + 1);
  const isLoneNumber =
    tail.filter(({ kind }) => kind !== 'mark').length === 1 &&
    !tail.some(({ text }) => text === '[' || text === '>');
  const intro = introEnd(tokens, first);
  tokens.forEach((token, at) => {
    if (
      token.kind !== 'number' ||
      at === first ||
      at === second ||
      at < intro ||
      isTotal(tokens, at)
    )
      return;
    const cue = numberCue(tokens, at);
    const hasDisk = values.some(([, other]) => other === 'disk');
    if (at < second) values.push([at, cue === 'disk' || cue === 'step' ? cue : undefined]);
    else if (cue === 'disk' && !hasDisk && namesDiskOnly(tokens, second, at))
      values.push([at, cue]);
    else if (isLoneNumber && !hasDisk) values.push([at, undefined]);
  });
  return values;
}

/** Whether a number is the 7 of "3 of 7" or "3/7". */
function isTotal(tokens: readonly Token[], at: number): boolean {
  return at >= 2 && tokens[at - 2].kind === 'number' && /^(?:of|\/)$/.test(tokens[at - 1].text);
}

/** "A → C (disk 1)" names the disk that moves; "A → C (this frees disk 3)" does not. */
function namesDiskOnly(tokens: readonly Token[], second: number, at: number): boolean {
  const words = tokens.slice(second + 1, at).filter(({ kind }) => kind === 'word');
  return words.every(({ sense, text }) => sense === 'disk' || sense === 'verb' || text === 'with');
}

/** The end of a lead-in whose numbers are no part of the move: "The 7 moves for 3 disks:". */
function introEnd(tokens: readonly Token[], first: number): number {
  const lead = tokens.slice(0, Math.max(first, 0));
  const plural = lead.findLastIndex(
    ({ sense, text }) => sense === 'disks' || text === 'moves' || text === 'steps' || text === 'n',
  );
  const mark = lead.findIndex(({ text }, at) => at > plural && (text === ':' || text === '['));
  return plural >= 0 && mark >= 0 && lead[plural + 1]?.text !== 'left' ? mark : 0;
}

/** The numbers of a clause whose pegs no word marks. */
export function bareValues(tokens: readonly Token[], isInline: boolean): [number, Cue][] {
  const close = tokens.findIndex(({ sense }, at) => sense === 'close' && at > 3);
  const open = tokens.findLastIndex(({ sense }, at) => sense === 'open' && at < close);
  const isNumber = ({ kind }: Token): boolean => kind === 'number';
  const isTuple = open >= 0 && tokens.slice(open, close).filter(isNumber).length > 1;
  const isListed = isTuple && (isInline || tokens[open - 1]?.sense === 'open');
  const start = isListed ? open : introEnd(tokens, isInline ? tokens.length : 0);
  const end = isTuple ? close : tokens.length;
  return tokens.flatMap((token, at): [number, Cue][] => {
    if (
      !isNumber(token) ||
      (at < 4 && tokens[at - 1]?.text === 'of' && isTotal(tokens, at)) ||
      at < start ||
      at > end
    )
      return [];
    const cue = numberCue(tokens, at);
    return [[at, cue === 'disk' || cue === 'step' ? cue : undefined]];
  });
}

function numberCue(tokens: readonly Token[], at: number): Cue {
  const before = tokens.slice(0, at);
  const isFirst = before.every(({ kind, text }) => kind === 'mark' && text !== '(');
  const isMarker = isFirst && /^[.)]$/.test(tokens[at + 1]?.text ?? '');
  return isMarker ? 'step' : cueAt(tokens, at);
}
