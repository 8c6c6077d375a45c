import { CLASSIC_RULES, engineOf, type Puzzle } from 'ngx-hanoi/core';
import { SET_LIMITS } from '../puzzle-set';
import { readPuzzle, type PuzzleFlaw } from '../read-puzzle';
import {
  COLUMNS,
  ENDINGS,
  scoreOf,
  TEXT_COLUMNS,
  type ColumnName,
  type RecordedValues,
  type ResultRow,
} from '../results';
import { readCount, readText } from './cells';
import { Replayer, wordsOf } from './replay';

/** A row of a results file, and what its replay found. */
export interface CollectedTrial {
  readonly row: ResultRow;
  readonly recorded: RecordedValues;
  /** Its puzzle's place in the set, from 1. */
  readonly number: number;
  readonly puzzle: Puzzle;
  readonly minimum: number;
  /** How many of its moves could be replayed. */
  readonly replayed: number;
  /** The columns that disagree with the moves, or cannot be read. */
  readonly flags: readonly ColumnName[];
}

export type RowFault =
  | { readonly code: 'puzzle'; readonly fault: PuzzleFlaw }
  | { readonly code: 'trial' | 'cells' | 'repeated' | 'too-large' };

/** A row's cell. It is `undefined` if the file lacks that column. */
export type CellReader = (column: string) => string | undefined;

/** Free-text columns. Elsewhere NA is R's empty cell, but here someone may have typed it. */
const TYPED: readonly ColumnName[] = ['participant', 'set'];

const READERS = COLUMNS.map((name) => ({
  name,
  read: TEXT_COLUMNS.some((column) => column === name) ? readText : readCount,
}));

/** Reads a row, and replays its moves. `replayers` caches a `Replayer` for each puzzle. */
export function readTrial(
  cellOf: CellReader,
  recorded: RecordedValues,
  replayers: Map<string, Replayer>,
): CollectedTrial | RowFault {
  const row = readRow(cellOf);
  const key = `${row.start} ${row.goal} ${row.pegs} ${row.rule}`;
  let replayer = replayers.get(key);
  if (!replayer) {
    const puzzle = readPuzzle(row.start, row.goal, row.pegs, row.rule);
    if ('code' in puzzle) return { code: 'puzzle', fault: puzzle };
    replayers.set(key, (replayer = new Replayer(engineOf(puzzle))));
  }
  if (!row.trial || row.trial > SET_LIMITS.puzzles) return { code: 'trial' };

  const { moves, review, isWhole } = replayer.replay(row);
  const { minimum, spareMoves, firstMistake } = scoreOf(review);
  const isSolved = review.steps.at(-1)?.movesLeft === 0n;
  const times = timesOf(row);
  const lastTime = times.at(-1) ?? 0;
  const agreement: Partial<Record<ColumnName, boolean>> = isWhole
    ? {
        minimum: row.minimum === minimum,
        moves: row.moves === moves.length,
        solved: row.solved === Number(isSolved),
        first_move_ms: row.first_move_ms === times.at(0),
        time_ms: isSolved ? row.time_ms === lastTime : (row.time_ms ?? NaN) >= lastTime,
        move_times_ms:
          times.length === moves.length && times.every((time, at) => time >= (times[at - 1] ?? 0)),
        ended:
          !row.ended ||
          (ENDINGS.some((name) => name === row.ended) && isSolved === (row.ended === 'solved')),
        spare_moves: row.spare_moves === undefined || row.spare_moves === spareMoves,
        first_mistake: row.spare_moves === undefined || row.first_mistake === firstMistake,
      }
    : { move_list: false };
  const flags = COLUMNS.filter((name) => agreement[name] === false || Number.isNaN(row[name]));
  return {
    row,
    recorded,
    number: row.trial,
    puzzle: replayer.puzzle,
    minimum,
    replayed: moves.length,
    flags,
  };
}

export function timesOf({ move_times_ms: text, moves }: ResultRow): number[] {
  // A spreadsheet treats a single time as a number, and may add spaces between its thousands.
  return (moves === 1 ? [text] : wordsOf(text)).map((word) => readCount(word) ?? NaN);
}

function readRow(cellOf: CellReader): ResultRow {
  const row = Object.fromEntries(
    READERS.map(({ name, read }) => {
      const cell = cellOf(name);
      return [name, read(cell === 'NA' && !TYPED.includes(name) ? '' : cell)];
    }),
  ) as ResultRow;
  // Older files have `id:name` in `sitting`. Use that name only to restore the leading zeros that a
  // spreadsheet has cut from `participant`.
  const [sitting, name = ''] = row.sitting.split(':');
  const isCut = /^0\d+$/.test(name) && name.replace(/^0+\B/, '') === row.participant;
  return Object.assign(row, {
    participant: isCut ? name : row.participant,
    sitting,
    help: row.help.toLowerCase().replace(/^(none|0)$/, ''),
    ended: row.ended.toLowerCase(),
    pegs: row.pegs ?? CLASSIC_RULES.pegs,
    rule: row.rule.toLowerCase() || CLASSIC_RULES.rule,
  });
}
