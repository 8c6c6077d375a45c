import { spaced } from './cut';
import type { Line, StatedPositions } from './records';
import { stateOnLines, type State } from './states';
import { Table } from './table';

/**
 * Gives `take` the lines, with a table's rows rewritten and what spreads over several lines joined.
 * `takeAsItIs` may claim a line first, which spares a long list all of that.
 */
export function joinLines(
  lines: readonly string[],
  positions: StatedPositions,
  takeAsItIs: (line: Line) => boolean,
  take: (line: Line, state?: State) => void,
): void {
  let table: Table | undefined;
  // Once, `31` is the number of moves.
  const hasJoinedPegs = lines.slice(0, 10).filter((line) => spaced(line) !== line).length >= 3;
  for (let at = 0; at < lines.length; at++) {
    const text = hasJoinedPegs ? spaced(lines[at]) : lines[at];
    const number = at + 1;
    const row = table?.read(text, positions);
    if (row) take({ number, text: row, isRecord: true });
    if (row !== undefined || !text) continue;

    table = undefined;
    if (takeAsItIs({ number, text })) continue;
    table = Table.headedBy(text, () => lines.slice(number, number + 30));
    const state = table ? undefined : stateOnLines(lines.slice(at, at + 3));
    const count = state ? 3 : spreadOf(lines, at);
    // A header begins a list, as an opening bracket does.
    const joined = table ? '[' : count > 1 ? lines.slice(at, at + count).join(' ') : text;
    take({ number, text: joined, last: at + count }, state);
    at += count - 1;
  }
}

const ONE_VALUE = /^\s*(?:["']?\w+["']?\s?:[^[{]*|["']?\w+["']?,?\s*)$/;

/** How many lines a record takes: a bracket with one value a line, or an item of YAML. */
function spreadOf(lines: readonly string[], at: number): number {
  const line = lines[at];
  if (line.length > 60) return 1;
  const isOpen = /^\s*[[{]\s*$/.test(line);
  if (!isOpen && !/^\s*- \w+:/.test(line)) return 1;
  const below = lines.slice(at + 1, at + 14);
  const end = below.findIndex(
    (next) => next.length > 80 || !(isOpen ? ONE_VALUE : /^\s+\w+:/).test(next),
  );
  if (!isOpen) return 1 + (end < 0 ? below.length : end);
  return end > 0 && /^\s*[\]}]/.test(below[end]) ? end + 2 : 1;
}
