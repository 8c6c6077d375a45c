import { cueAt } from './cues';
import type { Token } from './token';

/** A line without its closing comment and its printed state. The same array if it has neither. */
export function withoutAsides(tokens: Token[]): Token[] {
  const kept = withoutStacks(tokens);
  let values = 0;
  let letters = 0;
  for (let at = 0; at < kept.length; at++) {
    const token = kept[at];
    if (values >= 2 && token.kind !== 'number' && !token.sense && !token.family) {
      if (startsComment(kept, at)) return kept.slice(0, at);
    }
    if (token.kind === 'mark' && letters === 2 && startsRemark(kept, at)) return kept.slice(0, at);
    const mayLabel = token.family !== undefined || token.sense === 'peg';
    if (mayLabel && at + 1 < kept.length && startsLabelledState(kept, at)) return kept.slice(0, at);
    if (token.family === 'upper') letters++;
    if (token.kind === 'number' || token.family) values++;
  }
  return kept;
}

function startsComment(tokens: readonly Token[], at: number): boolean {
  const { text } = tokens[at];
  if (text === '#') return tokens[at + 1]?.kind !== 'number';
  return text === '//' || text === '%' || text === 'state' || text === 'towers' || text === 'pegs';
}

/** A remark after a whole move may name pegs of its own: "C to B (now C is free)". */
function startsRemark(tokens: readonly Token[], at: number): boolean {
  if (tokens.length > 80 || !tokens[at - 1].family || !'(--.'.includes(tokens[at].text))
    return false;
  const rest = tokens.slice(at + 1);
  const hasMove = rest.some(
    ({ sense, text }) => sense === 'from' || sense === 'dots' || text === '>',
  );
  const pegs = rest.filter(({ family }) => family === 'upper').length;
  const hasWords = rest.some(({ kind, sense, family }) => kind === 'word' && !sense && !family);
  return (
    hasWords &&
    !hasMove &&
    pegs > 0 &&
    (pegs === 1 ||
      (tokens[at].text === '(' &&
        rest.at(-1)?.text === ')' &&
        rest.findIndex(({ text }) => text === ')') === rest.length - 1))
  );
}

/** The index after a label such as `A:`, `A =`, `A[` or `Peg 1:`, or 0 if none starts here. */
function afterLabel(tokens: readonly Token[], at: number): number {
  const isNumbered = tokens[at].sense === 'peg' && tokens[at + 1]?.kind === 'number';
  if (!isNumbered && !tokens[at].family) return 0;
  const end = at + (isNumbered ? 2 : 1);
  if (end >= tokens.length || tokens[end].kind !== 'mark') return 0;
  const mark = tokens[end].text;
  return mark === ':' || mark === '=' || mark === '[' || mark === '|' ? end + 1 : 0;
}

/** Whether pegs and their disks are listed from here, as in `A: 3 2  B: -  C: 1`. */
function startsLabelledState(tokens: readonly Token[], start: number): boolean {
  if (!afterLabel(tokens, start)) return false;
  if (cueAt(tokens, tokens[start].family ? start : start + 1) && tokens[start - 1]?.text !== '{') {
    if (tokens[start].text !== 'a' || tokens[start - 1]?.text !== '>') return false;
  }
  const labels: string[] = [];
  let disks = 0;
  for (let at = start; at < Math.min(tokens.length, start + 100);) {
    const token = tokens[at];
    const next = afterLabel(tokens, at);
    if (next) {
      // Bars part the cells of a table as well, so they label only at the start of a line.
      if (tokens[next - 1].text === '|' && (at > 0 || labels.length > 0)) return false;
      labels.push(token.family ? token.text : `${tokens[at + 1].value}`);
    } else if (token.kind === 'number') disks++;
    else if (token.sense === 'disk' && labels.length > 0 && tokens[at + 1]?.text === ':')
      return false;
    else if (token.sense === 'to' || token.family) return false;
    else if (token.kind === 'word' && token.sense !== 'peg' && token.text !== 'empty') break;
    at = next || at + 1;
  }
  if (labels.length === 3) return new Set(labels).size === 3 && disks > 0;
  const opensLine = tokens
    .slice(0, Math.min(start, 3))
    .every((t) => t.kind === 'mark' || t.sense === 'peg');
  const isAllState = start < 3 && tokens.length < 60 && !tokens.some((t) => t.sense === 'to');
  return labels.length === 1 && opensLine && isAllState;
}

/** Takes out three bracketed stacks in which no disk comes twice, such as `[3, 2], [], [1]`. */
function withoutStacks(tokens: Token[]): Token[] {
  let kept: Token[] | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const end = tokens[at].sense === 'open' ? endOfStacks(tokens, at) : 0;
    if (end) {
      kept ??= tokens.slice(0, at);
      at = end - 1;
    } else kept?.push(tokens[at]);
  }
  return kept ?? tokens;
}

function endOfStacks(tokens: readonly Token[], start: number): number {
  let at = start;
  let seen = 0;
  for (let stack = 0; stack < 3; stack++) {
    if (stack > 0 && /^[,|;]$/.test(tokens[at]?.text ?? '')) at++;
    if (tokens[at++]?.sense !== 'open') return 0;
    for (; tokens[at]?.kind === 'number' || tokens[at]?.text === ','; at++) {
      const { kind, value } = tokens[at];
      if (kind !== 'number') continue;
      if (value > 30 || seen & (1 << value)) return 0;
      seen |= 1 << value;
    }
    if (tokens[at++]?.sense !== 'close') return 0;
  }
  return at;
}
