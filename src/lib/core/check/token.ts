import type { Sense } from './vocabulary';

/** A number, a word or a mark. */
export interface Token {
  readonly kind: 'number' | 'word' | 'mark';
  /** In lower case, and `0` for every number, so that equal wording has equal text. */
  readonly text: string;
  /** A word as it was written. */
  readonly written: string;
  readonly value: number;
  readonly sense: Sense | undefined;
  /** The sort of peg name that it could be. */
  readonly family: 'upper' | 'lower' | 'word' | undefined;
}

export function token(kind: Token['kind'], text: string, more: Partial<Token> = {}): Token {
  const { written = text, value = 0, sense, family } = more;
  return { kind, text, written, value, sense, family };
}

export function numberToken(value: number): Token {
  return { kind: 'number', text: '0', written: '0', value, sense: undefined, family: undefined };
}

export function markFor(text: string): Token {
  if (/^(?:[-=–—─]*>+|[→⇒⟶⟹➔➜➝➞➡⇨↦⭢⮕▶►⇾])$/.test(text)) return token('mark', '>', { sense: 'to' });
  if (/^(?:<+[-=]+|[←⇐⟵⬅])$/.test(text)) return token('mark', '<-', { sense: 'back' });
  if (/^(?:\.{3,}|[⋮⋯])$/.test(text)) return token('mark', '...', { sense: 'dots' });
  if ('([{【'.includes(text)) return token('mark', text, { sense: 'open' });
  if (')]}】'.includes(text)) return token('mark', text, { sense: 'close' });
  const plain = text.replace(/[–—−]/g, '-').replace('。', '.').replace('、', ',');
  return token('mark', plain.slice(0, 2));
}
