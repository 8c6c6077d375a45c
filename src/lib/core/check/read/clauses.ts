import { MAX_CLAUSES } from '../limits';
import { Refusal } from '../refusal';
import { WORDS } from '../wording';
import { readColumns } from './columns';
import { cutLine } from './cut';
import { readJson } from './json';
import { Phrases, type Phrase } from './phrases';
import type { Line, StatedPositions } from './records';
import { stateOnLines, takeState, type State } from './states';
import { Table } from './table';

/** A line, or the part of one that holds a move or lies between two. */
export interface Clause {
  readonly line: Line;
  readonly phrase: Phrase;
  /** It is a printed position. */
  readonly state?: State;
}

export interface Transcript {
  readonly lines: readonly string[];
  readonly clauses: readonly Clause[];
  readonly positions: StatedPositions;
}

const SAMPLED_ROWS = 200;

/** Cuts a text into clauses, and works out which of their values are pegs, disks and steps. */
export function transcribe(
  text: string,
  ownNames: readonly string[],
  report: (share: number) => void,
): Transcript {
  const lines = text.split(/\r\n?|[\n\u2028]/, MAX_CLAUSES + 1);
  if (lines.length > MAX_CLAUSES) throw new Refusal(WORDS.tooManyLines);
  const phrases = new Phrases(ownNames);
  const positions: StatedPositions = {};
  const clauses: Clause[] = [];
  let read = 0;

  const add = (line: Line, written: string, state?: State): void => {
    const phrase = phrases.read(written);
    const { skeleton, hasOmission } = phrase.form;
    read += written.length + 1;
    if (!state && !line.isRecord && !skeleton.wording && !hasOmission && !written.includes('['))
      return;
    if (skeleton.count++ < SAMPLED_ROWS) skeleton.rows.push(phrase.numbers);
    const count = clauses.push({ line, phrase, state });
    if (count > MAX_CLAUSES) throw new Refusal(WORDS.tooManyLines);
    if (count % 16_384 === 0) report(read / text.length);
  };
  const addLine = (line: Line, state?: State): void => {
    const found = state ? undefined : takeState(line.text);
    const rest = found?.rest ?? withoutComment(line.text);
    if (found && !phrases.read(rest).form.hasRoute && phrases.read(rest).numbers.length < 2)
      add(line, '', found.state);
    else if (state) add(line, '', state);
    else if (line.isRecord && !line.text.startsWith('[')) add(line, rest);
    else cutLine(rest, phrases, (clause) => add(line, clause));
  };

  const elements = readJson(text, positions);
  if (elements) elements.forEach((line) => addLine(line));
  else joinRecords(lines, positions, addLine);
  for (const skeleton of phrases.skeletons.values()) readColumns(skeleton);
  return { lines, clauses, positions };
}

function withoutComment(line: string): string {
  const at = line.length < 400 ? line.search(/(?<=[\])][,;\s]{0,40})(?:#|\/\/)/) : -1;
  return at < 0 ? line : line.slice(0, at);
}

/** Gives the lines, with a table's rows rewritten and what spreads over several lines joined. */
function joinRecords(
  lines: readonly string[],
  positions: StatedPositions,
  take: (line: Line, state?: State) => void,
): void {
  let table: Table | undefined;
  const noHeaders = new Set<string>();
  for (let at = 0; at < lines.length; at++) {
    const [text, number] = [lines[at], at + 1];
    const row = table?.read(text, positions);
    if (row) take({ number, text: row, isRecord: true });
    if (row !== undefined || !text) continue;

    table = noHeaders.has(text)
      ? undefined
      : Table.headedBy(text, () => lines.slice(number, number + 30));
    if (!table && noHeaders.size < 1000 && at > 200) noHeaders.add(text);
    const state = table ? undefined : stateOnLines(lines.slice(at, at + 3));
    const count = state ? 3 : spreadOf(lines, at);
    // A header begins a list, as an opening bracket does.
    const joined = table ? '[' : count > 1 ? lines.slice(at, at + count).join(' ') : text;
    take({ number, text: joined, last: at + count }, state);
    at += count - 1;
  }
}

/** How many lines a record takes: a bracket with one value a line, or an item of YAML. */
function spreadOf(lines: readonly string[], at: number): number {
  const line = lines[at];
  if (line.length > 60) return 1;
  const isOpen = /^\s*[[{]\s*$/.test(line);
  if (!isOpen && !/^\s*- \w+:/.test(line)) return 1;
  const below = lines.slice(at + 1, at + 14);
  const end = below.findIndex(
    (next) =>
      next.length > 80 ||
      !(isOpen ? /^\s*(?:["']?\w+["']?\s?:[^[{]*|["']?\w+["']?,?\s*)$/ : /^\s+\w+:/).test(next),
  );
  if (!isOpen) return 1 + (end < 0 ? below.length : end);
  return end > 0 && /^\s*[\]}]/.test(below[end]) ? end + 2 : 1;
}
