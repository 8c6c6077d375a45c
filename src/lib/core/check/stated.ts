import type { Peg } from '../peg';
import type { Lines } from './lines';
import { Refusal } from './refusal';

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
const PARTIAL =
  /\b(?:top|upper|smaller|smallest|remaining|other|first|if|def|elif|return|while|base case|phase|step|stage|example|for instance)\b|==/i;
/** A plan moves the smaller disks to the spare peg and off it again. */
const VIA_SPARE_PEG =
  /^\W{0,8}move\b.*\b(?:to|from) \W{0,2}(?:\w{3,5} )?\W{0,2}(?:B|aux\w*|spare)\b/i;
const LINES_SEARCHED = 2000;

const NUMBER_WORDS = 'two|three|four|five|six|seven|eight|nine|ten|eleven|twelve';

/** Puts "for four disks" into digits, but not a rule such as "never move two disks". */
function withDigits(text: string): string {
  const count = new RegExp(
    `(?<=\\b(?:for|with|of|has|have|are) )(?:${NUMBER_WORDS})(?=[ -]dis[ck])`,
    'gi',
  );
  return text.replace(
    count,
    (word) => `${NUMBER_WORDS.split('|').indexOf(word.toLowerCase()) + 2}`,
  );
}

/** The pegs of a line ahead of the moves such as "Move 3 disks from B to C", for the whole tower. */
export function statedTrip(lines: Lines, firstLine: number, disks: number): Peg[] {
  const trip = new RegExp(
    `(?<!\\d)${disks} [Dd]is[ck]s from (?:\\w+ )?([ABC]) to (?:\\w+ )?(?!\\1)([ABC])\\b(?! or)`,
  );
  const trips = new Set<string>();
  for (let line = firstLine - 1; line >= Math.max(1, firstLine - LINES_SEARCHED); line--) {
    const found = trip.exec(withDigits(lines.plain(line).slice(0, 400)));
    if (found) trips.add(found[1] + found[2]);
  }
  // Reasoning that names several trips states none.
  return trips.size === 1 ? ([...[...trips][0]] as Peg[]) : [];
}

/** The disk count that a line ahead of the moves plainly states. A label outranks a sentence. */
export function statedDisks(
  lines: Lines,
  firstLine: number,
  isMoves: (line: number) => boolean,
  largestNamed: number,
): number[] {
  const [labelled, asked, counted] = [LABELLED, ASKED, COUNTED].map((s) => new RegExp(s, 'iu'));
  const inSentences = new Set<number>();
  let inLabel: number | undefined;
  for (let line = 1; line <= firstLine; line++) {
    if (line > LINES_SEARCHED && line < firstLine - LINES_SEARCHED) continue;
    const text = withDigits(lines.plain(line).slice(0, 400));
    if (line < firstLine && isMoves(line) && text.length < 30 && !/dis[ck]s/i.test(text)) continue;
    const asks = /(?:how many|number of) dis[ck]s[^\d]{0,40}$/i.test(text) && line + 1 < firstLine;
    if (asks && /^\d+$/.test(lines.written(line + 1))) inLabel = Number(lines.written(line + 1));
    for (const sentence of text.split(/\.\s/)) {
      const label = asked.exec(sentence) ?? labelled.exec(sentence);
      const found = label ?? counted.exec(sentence);
      if (!found || PARTIAL.test(sentence.slice(0, found.index + found[0].length))) continue;
      // "With 2 disks it takes 3 moves" is a fact about towers, and may not be about this one.
      if (
        !label &&
        /^\W{0,4}with \d+ \w+,? it (?:takes|needs)/i.test(sentence) &&
        Number(found[1]) < largestNamed
      ) {
        throw new Refusal(
          `Line ${line} speaks of ${found[1]} disks, but the moves have more. Set the number of disks.`,
          line,
        );
      }
      if (label && text.trim().length - found[0].length < 30) inLabel = Number(label[1]);
      else if (!VIA_SPARE_PEG.test(sentence)) inSentences.add(Number(found[1]));
    }
  }
  return inLabel === undefined ? [...inSentences] : [inLabel];
}

/** Takes `start` and `goal` out of a JSON export, or reads them in lines such as "Start: ABB". */
export function takePositions(text: string): { text: string; positions: StatedPositions } {
  const positions: Record<string, string> = {};
  const head = text.slice(0, 1000);
  const isExport = head.includes('"movesLeft"');
  const take = (part: string): string =>
    part.replace(
      /"(start|goal)"\s{0,9}:\s{0,9}"([^"]{0,200})"/gi,
      (whole, key: string, written: string) => {
        const value = written.normalize('NFKC').trim();
        // Outside an export, "start": "A" names a peg and not the position of one disk.
        if (isExport || /^[ABC]{2}[ABC|]*$/i.test(value)) positions[key.toLowerCase()] = value;
        return whole.replace(/[^\r\n]/g, '');
      },
    );
  const [open, close] = [head.indexOf('['), text.lastIndexOf(']')];
  if (open >= 0 && close > open && head.slice(0, open).includes('{')) {
    const rest = take(text.slice(0, open)) + text.slice(open, close) + take(text.slice(close));
    if (isExport && !(positions['start'] && positions['goal'])) {
      throw new Refusal('This export has lost its "start" or its "goal". Export the game again.');
    }
    return { text: rest, positions };
  }
  for (const [, key, value] of head.matchAll(
    /\b(start|goal) ?[:=] ?([ABC]{3,}(?:\|[ABC]+)?)\b/gi,
  )) {
    positions[key.toLowerCase()] = value;
  }
  return { text, positions };
}
