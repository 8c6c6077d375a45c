import { formatCsv } from 'ngx-hanoi/batch';
import { CLASSIC_RULES } from 'ngx-hanoi/core';
import type { PuzzleSet } from '../puzzle-set';
import { COLUMNS, type ResultRow } from '../results';
import { idOf } from '../set-link';
import type { Sitting } from './sitting';

/** The results file: a row for each trial that has an outcome, in the order shown. */
export function sittingCsv(
  set: PuzzleSet,
  { id, participant, kept = [], order, trials }: Sitting,
): string {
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
  return formatCsv([
    [...COLUMNS, ...kept.map(([name]) => name)],
    ...rows.map((row) => [...COLUMNS.map((name) => row[name]), ...kept.map(([, value]) => value)]),
  ]);
}
