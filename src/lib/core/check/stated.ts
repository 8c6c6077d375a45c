import type { Lines } from './lines';

/** The start and the goals as a text gives them, unchecked. Goals are joined by `|`. */
export interface StatedPositions {
  readonly start?: string;
  readonly goal?: string;
}

const DISKS = '(?:dis[ck]s|rings|discos|dischi|disques|scheiben|schijven|дисков|диска)';
const LABELLED = `(?:${DISKS}|dis[ck][ _]?count|(?<![\\p{L}\\d])n)(?:\\s?\\([^)]{0,20}\\))?["'*\\s]{0,4}(?:[:=?]|is|are)?[:*\\s]{0,6}(\\d+)(?![\\d-]|[., ]\\d|\\s?(?:,\\s?\\d|\\(?(?:is )?(?:the )?small|=|and \\d|to |[+*/–]))`;
const ASKED = `(?:how many|number of) ${DISKS}[^\\d:?]{0,40}[:?]\\s{0,8}(\\d+)`;
const COUNTED = `(?<![\\d^.-])(\\d+)\\**(?:[ -]\\**${DISKS}|-dis[ck]\\b|\\s?[个個枚]の?(?:圆盘|盘|円盤))`;
/** Lines that speak of a part of the tower or of the general case. */
const PARTIAL = /\b(?:top|upper|smaller|smallest|remaining|other|first|if|def|elif|return|while|base case|phase|step|stage)\b|==/i;
const LINES_SEARCHED = 2000;

/** The disk count that a line ahead of the moves plainly states. A label outranks a sentence. */
export function statedDisks(lines: Lines, firstLine: number, isMoves: (line: number) => boolean): number[] {
  const [labelled, asked, counted] = [LABELLED, ASKED, COUNTED].map((s) => new RegExp(s, 'iu'));
  const inSentences = new Set<number>();
  let inLabel: number | undefined;
  for (let line = 1; line <= firstLine; line++) {
    if (line > LINES_SEARCHED && line < firstLine - LINES_SEARCHED) continue;
    const text = lines.plain(line).slice(0, 400);
    if (line < firstLine && isMoves(line) && text.length < 30 && !/dis[ck]s/i.test(text)) continue;
    const label = asked.exec(text) ?? labelled.exec(text);
    const found = label ?? counted.exec(text);
    const answer = /(?:how many|number of) dis[ck]s[^\d]{0,40}$/i.test(text) && line + 1 < firstLine;
    if (answer && /^\d+$/.test(lines.written(line + 1))) inLabel = Number(lines.written(line + 1));
    if (!found || PARTIAL.test(text.slice(0, found.index + found[0].length))) continue;
    const isShort = text.trim().length - found[0].length < 30;
    const movesPart = /^\W*(?:\d\W+)?move\b/i.test(text) && /\bto \W?(?:\w+ )?\W?(?:B|aux\w*|spare)\b/.test(text);
    if (label && isShort) inLabel = Number(label[1]);
    else if (!movesPart) inSentences.add(Number(found[1]));
  }
  return inLabel === undefined ? [...inSentences] : [inLabel];
}

/** Takes `start` and `goal` out of a JSON export, or of lines such as "Start: ABB". */
export function takePositions(text: string): { text: string; positions: StatedPositions } {
  const positions: Record<string, string> = {};
  const take = (part: string, pattern: RegExp): string =>
    part.replace(pattern, (whole, key: string, value: string) => {
      positions[key.toLowerCase()] = value;
      return whole.replace(/[^\r\n]/g, '');
    });
  const head = text.slice(0, 1000);
  const [open, close] = [head.indexOf('['), text.lastIndexOf(']')];
  if (/^\s*\{/.test(head) && open >= 0 && close > open) {
    const field = /"(start|goal)"\s*:\s*"([ABC|]+)"/gi;
    const [before, after] = [take(text.slice(0, open), field), take(text.slice(close), field)];
    return { text: before + text.slice(open, close) + after, positions };
  }
  for (const [, key, value] of head.matchAll(/\b(start|goal) ?[:=] ?([ABC]{3,}(?:\|[ABC]+)?)\b/gi)) {
    positions[key.toLowerCase()] = value;
  }
  return { text, positions };
}
