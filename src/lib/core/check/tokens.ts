import { pegWords, wordSenses, type Sense } from './vocabulary';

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

const LARGEST_NUMBER = 2_000_000_000;
const CACHED_WORDS = 50_000;
const RECENT_WORDS = 4096;
/** Quotes, emphasis, bullets and invisible characters. */
const DECORATION = /["'`*_$\\&~‘’“”„«»•·\s\p{Cf}\p{Cc}\p{M}]/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isUpper = (code: number): boolean => code >= 65 && code <= 90;
const isLower = (code: number): boolean => code >= 97 && code <= 122;
const isLatin = (code: number): boolean =>
  isLower(code) || isUpper(code) || (code >= 0xc0 && code < 0x250 && code !== 0xd7);

function token(kind: Token['kind'], text: string, more: Partial<Token> = {}): Token {
  const { written = text, value = 0, sense, family } = more;
  return { kind, text, written, value, sense, family };
}

function numberToken(value: number): Token {
  return { kind: 'number', text: '0', written: '0', value, sense: undefined, family: undefined };
}

function markFor(text: string): Token {
  if (/^(?:[-=–—─]*>+|[→⇒⟶⟹➔➜➝➞➡⇨↦⭢⮕▶►⇾])$/.test(text)) return token('mark', '>', { sense: 'to' });
  if (/^(?:<+[-=]+|[←⇐⟵⬅])$/.test(text)) return token('mark', '<-', { sense: 'back' });
  if (/^(?:\.{3,}|[⋮⋯])$/.test(text)) return token('mark', '...', { sense: 'dots' });
  if ('([{【'.includes(text)) return token('mark', text, { sense: 'open' });
  if (')]}】'.includes(text)) return token('mark', text, { sense: 'close' });
  const plain = text.replace(/[–—−]/g, '-').replace('。', '.').replace('、', ',');
  return token('mark', plain.slice(0, 2));
}

/** Cuts lines into tokens. It drops decoration and filler words, and gives every arrow one form. */
export class Tokenizer {
  private readonly senses = wordSenses();
  private readonly pegWords = pegWords();
  private readonly known = new Map<string, readonly Token[]>();
  private readonly recent = new Array<{ text: string; tokens: readonly Token[] }>(RECENT_WORDS).fill({ text: '', tokens: [] });
  private readonly numbers = Array.from({ length: 100 }, (_, value) => numberToken(value));
  private readonly otherLetters = /(?:(?![\p{sc=Latin}])[\p{L}\p{M}]){1,100}/uy;

  /** `ownNames` are peg names that this text makes up, in lower case. */
  constructor(private readonly ownNames: readonly string[] = []) {}

  cut(line: string, onAdvance?: (offset: number) => void): Token[] {
    const tokens: Token[] = [];
    let reported = 0;
    for (let at = 0; at < line.length; ) {
      const code = line.charCodeAt(at);
      if (code === 32) {
        at++;
      } else if (isDigit(code)) {
        let value = 0;
        for (; at < line.length && isDigit(line.charCodeAt(at)); at++) {
          value = Math.min(value * 10 + line.charCodeAt(at) - 48, LARGEST_NUMBER);
        }
        tokens.push(value < 100 ? this.numbers[value] : numberToken(value));
      } else {
        const end = this.endOf(line, at);
        // A letter before a digit says what the number is: D1 is a disk and T1 a tower.
        const isPrefix =
          end === at + 1 && end < line.length && isDigit(line.charCodeAt(end)) && 'dprstDPRST'.includes(line[at]);
        const found = isPrefix ? this.learn(/d/i.test(line[at]) ? 'disk' : 'peg') : this.recall(line, at, end);
        if (found.length > 0) tokens.push(found[0]);
        if (found.length > 1) tokens.push(found[1]);
        at = end;
      }
      if (at - reported > 1_000_000) onAdvance?.((reported = at));
    }
    return tokens;
  }

  private endOf(line: string, start: number): number {
    const code = line.charCodeAt(start);
    let end = start + 1;
    if (isLatin(code)) {
      // A capital after a small letter starts a word, as in "pegA" and "fromPeg".
      for (let last = code; end < line.length; end++) {
        const next = line.charCodeAt(end);
        if (!isLatin(next) || (isUpper(next) && isLower(last))) break;
        last = next;
      }
      return end;
    }
    const first = line[start];
    if (first === '.' || first === '/') {
      while (line[end] === first) end++;
    } else if ('-=<>–—─'.includes(first)) {
      while (end < line.length && '-=–—─'.includes(line[end])) end++;
      if (first !== '<') while (line[end] === '>') end++;
    } else if (code > 127) {
      if (line.startsWith('から', start)) return start + 2;
      this.otherLetters.lastIndex = start;
      if (!UNSPACED_SCRIPT.test(first) && this.otherLetters.test(line)) {
        return this.otherLetters.lastIndex;
      }
    }
    return end;
  }

  /** Finds a recent word by a hash of its place in the line, which spares cutting out a string. */
  private recall(line: string, start: number, end: number): readonly Token[] {
    let hash = 0;
    for (let at = start; at < end; at++) hash = (hash * 31 + line.charCodeAt(at)) & (RECENT_WORDS - 1);
    const recent = this.recent[hash];
    let isSame = recent.text.length === end - start;
    for (let at = start; isSame && at < end; at++) isSame = recent.text.charCodeAt(at - start) === line.charCodeAt(at);
    if (isSame) return recent.tokens;
    const text = line.slice(start, end);
    this.recent[hash] = { text, tokens: this.learn(text) };
    return this.recent[hash].tokens;
  }

  private learn(text: string): readonly Token[] {
    let tokens = this.known.get(text);
    if (tokens) return tokens;
    if (DECORATION.test(text[0])) tokens = [];
    else if (!/\p{L}/u.test(text[0])) tokens = [markFor(text)];
    else if (/^(?:[ABC]{2}|[abc]{2})$/.test(text)) tokens = [...text].map((l) => this.word(l));
    else if (/^[lcv]?dots$/.test(text)) tokens = [markFor('...')];
    else tokens = [this.word(text)].filter(({ sense }) => sense !== 'filler');
    if (this.known.size < CACHED_WORDS) this.known.set(text, tokens);
    return tokens;
  }

  private word(written: string): Token {
    const text = written.toLowerCase();
    if (this.ownNames.includes(text)) return token('word', text, { written, family: 'word' });
    if (/^[A-HJ-ZАБВС]$/.test(written)) return token('word', text, { written, family: 'upper' });
    if (/^[abcxyz]$/.test(written)) return token('word', text, { written, family: 'lower' });
    const family = this.pegWords.has(text) ? 'word' : undefined;
    return token('word', text, { written, family, sense: this.senses.get(text) });
  }
}
