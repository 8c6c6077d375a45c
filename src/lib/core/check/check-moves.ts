import type { CheckOptions, CheckReading, CheckResult } from './check-result';
import { choosePuzzle, soundOptions } from './choose-puzzle';
import { judge } from './judge';
import { readMoves, type ReadMoves } from './read-moves';
import { Refusal } from './refusal';
import { takePositions } from './stated';

const MAX_CHARACTERS = 67_108_864;
const LINES_SHOWN = 50;
const CHARACTERS_SHOWN = 120;
/** Reading takes about this share of the time, and playing the rest. */
const READING_SHARE = 0.9;
const EXAMPLE = 'Disks: 2\nA -> B\nA -> C\nB -> C';

/** Reads a list of moves as people and programs write them, and says whether it solves the puzzle. */
export function checkMoves(text: string, options: CheckOptions = {}): CheckResult {
  let done = 0;
  const report = (share: number): void => {
    if (share > done) options.onProgress?.((done = Math.min(share, 1)));
  };
  try {
    const result = check(text, soundOptions(options), report);
    report(1);
    return result;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { message, line } = error;
    return { verdict: 'unreadable', message, example: EXAMPLE, ...(line && { line }) };
  }
}

function check(whole: string, options: CheckOptions, report: (share: number) => void): CheckResult {
  if (typeof whole !== 'string') throw new Refusal('The moves must be given as text.');
  if (whole.length > MAX_CHARACTERS)
    throw new Refusal('The text is larger than the limit of 64 MB.');
  if (whole.trim() === '') throw new Refusal('The text is empty.');
  if (whole.slice(0, 1000).includes('\0')) {
    throw new Refusal('This is not plain text. Save the moves as text in UTF-8.');
  }
  const { text, positions } = takePositions(whole);
  const moves = readMoves(text, (offset) => report((READING_SHARE * offset) / text.length));
  const reading: CheckReading = {
    ...choosePuzzle(moves, { ...positions, ...moves.transcript.table?.positions }, options),
    pegNames: moves.naming.names,
    firstLine: moves.lineOf(0),
    lastLine: moves.lineOf(moves.count - 1),
    ...linesPassedOver(moves),
  };
  return judge(moves, reading);
}

function linesPassedOver(moves: ReadMoves): Pick<CheckReading, 'passedOver' | 'passedOverCount'> {
  const { transcript, count, lineOf } = moves;
  const passedOver: { line: number; text: string }[] = [];
  let passedOverCount = 0;
  let move = 0;
  let isRead = false;
  for (let line = 1; line <= transcript.lines.count; line++) {
    while (move < count && lineOf(move) < line) move++;
    const kind = transcript.kindOf(line);
    if (kind !== 'continued') isRead = move < count && lineOf(move) === line;
    if (isRead || kind === 'blank') continue;
    if (++passedOverCount <= LINES_SHOWN) {
      passedOver.push({ line, text: transcript.lines.written(line).slice(0, CHARACTERS_SHOWN) });
    }
  }
  return { passedOver, passedOverCount };
}
