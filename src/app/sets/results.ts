import type { Move, Review } from 'ngx-hanoi/core';

export const ENDINGS = ['solved', 'move-limit', 'time-limit', 'gave-up', 'unfinished'] as const;
export type Ending = (typeof ENDINGS)[number];

export const HELP_KINDS = ['hint', 'step', 'undo', 'auto-solve'] as const;
export type HelpKind = (typeof HELP_KINDS)[number];

export const TEXT_COLUMNS = [
  'participant',
  'set',
  'start',
  'goal',
  'help',
  'move_list',
  'move_times_ms',
  'rule',
  'ended',
  'started_at',
  'set_id',
  'sitting',
  'move_inputs',
  'screen_size',
  'window_size',
] as const;

/**
 * The columns of a results file. Scripts read them, so they are never translated. See
 * docs/reference/sets.md.
 */
export const COLUMNS = [
  'participant',
  'set',
  'trial',
  'start',
  'goal',
  'minimum',
  'moves',
  'solved',
  'first_move_ms',
  'time_ms',
  'violations',
  'help',
  'move_list',
  'move_times_ms',
  'pegs',
  'rule',
  'order',
  'practice',
  'ended',
  'spare_moves',
  'first_mistake',
  'pauses',
  'reloads',
  'started_at',
  'set_id',
  'sitting',
  'move_inputs',
  'screen_size',
  'window_size',
] as const;

/** The columns that Collect adds in its exports. */
export const COLLECT_COLUMNS = ['file', 'flags'] as const;

/** The link parameters that are recorded with a sitting. Each becomes a results column. */
export type RecordedValues = readonly (readonly [name: string, value: string])[];

/** The survey script adds this parameter to tell questions apart. It is always recorded. */
export const SURVEY_QUESTION = 'survey_question';

export const RECORDED_NAME = /^[a-z][\w.-]{0,39}$/i;

/** Normalizes a column's title, so that case and separators do not matter. */
export function columnOf(title: string): string {
  return title.toLowerCase().replace(/[\s-]+/g, '_');
}

export function isOwnColumn(title: string): boolean {
  return [...COLUMNS, ...COLLECT_COLUMNS].some((name) => name === columnOf(title));
}

export function recordedValue(recorded: RecordedValues, name: string): string {
  return recorded.find(([own]) => own === name)?.[1] ?? '';
}

export type ColumnName = (typeof COLUMNS)[number];
type TextColumn = (typeof TEXT_COLUMNS)[number];

/** One trial, as a row of a results file. */
export type ResultRow = Readonly<
  Record<TextColumn, string> & Record<Exclude<ColumnName, TextColumn>, number | undefined>
>;

export interface Score {
  readonly minimum: number;
  /** The moves wasted. For a solved puzzle, this is the number of moves above the minimum. */
  readonly spareMoves: number;
  /** The first move that wasted any, counted from 1. */
  readonly firstMistake?: number;
}

export function scoreOf({ minimum, steps }: Review): Score {
  return {
    minimum: Number(minimum),
    spareMoves: steps.reduce((sum, { cost }) => sum + cost, 0),
    firstMistake: steps.findIndex(({ cost }) => cost > 0) + 1 || undefined,
  };
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map(({ from, to }) => from + to).join(' ');
}

/** A CSV file whose name every file system takes, in any script. */
export function csvFile(text: string, ...names: string[]): File {
  const parts = names.map((name) =>
    [...(name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-')].slice(0, 30).join(''),
  );
  return new File([text], `${parts.filter(Boolean).join('_') || 'results'}.csv`, {
    type: 'text/csv',
  });
}
