import { formatCsv, type CsvCell } from 'ngx-hanoi/batch';
import { CLASSIC_RULES } from 'ngx-hanoi/core';
import type { PuzzleSet } from '../puzzle-set';
import { COLUMNS, type ResultRow } from '../results';
import { idOf } from '../set-link';
import type { Sitting } from './sitting';

/** Survey tools cut a long field silently. The lowest limit reported is 15,000 characters. */
const FIELD_LENGTH = 14_000;

export function sittingCsv(set: PuzzleSet, sitting: Sitting): string {
  return formatCsv(tableOf(set, sitting));
}

/**
 * Splits the results into CSV parts, each with the header and short enough for a survey's field as
 * a JSON string. `isWhole` is false if a trial was left out as too long for any field.
 */
export function sittingParts(
  set: PuzzleSet,
  sitting: Sitting,
): { parts: string[]; isWhole: boolean } {
  const [header, ...rows] = tableOf(set, sitting).map((row) => formatCsv([row]).slice(1));
  const fits = (text: string): boolean => JSON.stringify(text).length < FIELD_LENGTH;
  const fitting = rows.filter((row) => fits(header + row));
  const parts: string[] = [];
  for (const row of fitting) {
    if (parts.length > 0 && fits(parts[parts.length - 1] + row)) parts[parts.length - 1] += row;
    else parts.push(header + row);
  }
  return { parts, isWhole: fitting.length === rows.length };
}

/** A header, and a row for each trial that has an outcome, in the order shown. */
function tableOf(
  set: PuzzleSet,
  { id, participant, kept = [], order, trials }: Sitting,
): CsvCell[][] {
  const setId = idOf(set);
  const rows = trials.flatMap(({ outcome, ...trial }, shown): ResultRow[] => {
    if (!outcome) return [];
    const { puzzle, isPractice } = set.items[order[shown]];
    return [
      {
        participant,
        set: set.title || setId,
        trial: order[shown] + 1,
        start: puzzle.start,
        goal: puzzle.goals[0],
        minimum: outcome.minimum,
        moves: outcome.times.length,
        solved: Number(outcome.ended === 'solved'),
        first_move_ms: outcome.times.at(0),
        time_ms: outcome.time,
        violations: trial.violations,
        help: trial.help.join(' '),
        move_list: outcome.moves,
        move_times_ms: outcome.times.join(' '),
        ...(puzzle.rules ?? CLASSIC_RULES),
        order: shown + 1,
        practice: Number(isPractice),
        ended: outcome.ended,
        spare_moves: outcome.spareMoves,
        first_mistake: outcome.firstMistake,
        pauses: trial.pauses,
        reloads: trial.reloads,
        started_at: trial.startedAt ?? '',
        set_id: setId,
        sitting: id,
        move_inputs: outcome.inputs ?? '',
        screen_size: trial.screenSize ?? '',
        window_size: trial.windowSize ?? '',
      },
    ];
  });
  return [
    [...COLUMNS, ...kept.map(([name]) => name)],
    ...rows.map((row) => [...COLUMNS.map((name) => row[name]), ...kept.map(([, value]) => value)]),
  ];
}
