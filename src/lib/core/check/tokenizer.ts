import { markFor, numberToken, token, type Token } from './token';
import { pegWords, wordSenses } from './vocabulary';

const LARGEST_NUMBER = 2_000_000_000;
const CACHED_WORDS = 50_000;
const RECENT_WORDS = 1021;
/** Quotes, emphasis, bullets and invisible characters. */
const DECORATION = /["'`*_$\\&~‘’“”„«»•·\s\p{Cf}\p{Cc}\p{M}]/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isUpper = (code: number): boolean => code >= 65 && code <= 90;
const isLower = (code: number): boolean => code >= 97 && code <= 122;
/** The commonest marks that never join with the next: a comma, a colon, a quote, square brackets. */
const isLoneMark = (code: number): boolean =>
  code === 44 || code === 58 || code === 34 || code === 91 || code === 93;
const isLatin = (code: number): boolean =>
  isLower(code) || isUpper(code) || (code >= 0xc0 && code < 0x250 && code !== 0xd7);

/** Cuts lines into tokens. It drops decoration and filler words, and gives every arrow one form. */
export class Tokenizer {
  private readonly senses = wordSenses();
  private readonly pegWords = pegWords();
  private readonly known = new Map<string, readonly Token[]>();
  private readonly recentKeys = new Int32Array(RECENT_WORDS);
  private readonly recent = new Array<readonly Token[]>(RECENT_WORDS).fill([]);
  private readonly numbers = Array.from({ length: 100 }, (_, value) => numberToken(value));
  private readonly otherLetters = /(?:(?![\p{sc=Latin}])[\p{L}\p{M}]){1,100}/uy;

  /** `ownNames` are peg names that this text makes up, in lower case. */
  constructor(private readonly ownNames: readonly string[] = []) {}

  cut(line: string, onAdvance?: (offset: number) => void): Token[] {
    const tokens: Token[] = [];
    const { length } = line;
    let reported = 0;
    for (let at = 0; at < length;) {
      const start = at;
      let code = line.charCodeAt(at++);
      if (code === 32) continue;
      if (isDigit(code)) {
        let value = code - 48;
        for (; at < length && isDigit((code = line.charCodeAt(at))); at++) {
          value = Math.min(value * 10 + code - 48, LARGEST_NUMBER);
        }
        tokens.push(value < 100 ? this.numbers[value] : numberToken(value));
        if (code === 32) at++;
        continue;
      }
      // A plain word of up to five letters is packed into a number, which spares cutting it out.
      let key = 0;
      if (isUpper(code) || isLower(code)) {
        key = code;
        for (; at < length && isLower((code = line.charCodeAt(at))); at++)
          key = (key << 5) | (code & 31);
        const isPlain = at === length || (code < 65 && !isDigit(code));
        key = isPlain && at - start <= 5 ? key * 8 + (at - start) : 0;
      } else if (isLoneMark(code)) {
        key = code * 8 + 1;
      }
      if (key === 0) at = this.endOf(line, start);
      const slot = key % RECENT_WORDS;
      if (key === 0 || this.recentKeys[slot] !== key) {
        this.recentKeys[slot] = key;
        this.recent[slot] = this.tokensAt(line, start, at);
      }
      const found = this.recent[slot];
      if (found.length > 0) tokens.push(found[0]);
      if (found.length > 1) tokens.push(found[1]);
      if (key !== 0 && code === 32) at++;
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

  private tokensAt(line: string, start: number, end: number): readonly Token[] {
    const text = line.slice(start, end);
    // A letter before a digit says what the number is: D1 is a disk and T1 a tower.
    const isPrefix =
      text.length === 1 && 'dprstDPRST'.includes(text) && /\d/.test(line.charAt(end));
    return this.learn(isPrefix ? (/d/i.test(text) ? 'disk' : 'peg') : text);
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
