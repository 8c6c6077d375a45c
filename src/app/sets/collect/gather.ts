import { formatCsv } from 'ngx-hanoi/batch';
import { puzzleId } from 'ngx-hanoi/core';
import { COLUMNS } from '../results';
import type { CollectedSitting, Omission, Reading } from './read-files';
import type { CollectedTrial } from './read-trial';

/** The results of one set. */
export interface Gathering {
  /** Every set in the files, the one with the most sittings first. */
  readonly sets: readonly { readonly key: string; readonly title: string; readonly size: number }[];
  readonly set?: Gathering['sets'][number];
  readonly sittings: readonly CollectedSitting[];
  /** For each puzzle of the set, a trial that shows which it is. */
  readonly puzzles: readonly CollectedTrial[];
  readonly omissions: readonly Omission[];
}

/** Keeps the sittings of the chosen set, or else of the commonest, each once. */
export function gather(reading: Reading, setKey?: string): Gathering {
  const bySet = groupsOf(reading.sittings, (sitting) => sitting.setKey);
  const sets = bySet.map(([{ setKey: key, title }, ...others]) => ({
    key,
    title,
    size: others.length + 1,
  }));
  const set = sets.find(({ key }) => key === setKey) ?? sets.at(0);
  const omissions = [...reading.omissions];
  const named = new Set<string>();
  for (const { file, title, setKey: key } of reading.sittings) {
    if (key === set?.key || named.has(file + key)) continue;
    named.add(file + key);
    omissions.push({ file, code: 'other-set', title });
  }

  const own = reading.sittings.filter((sitting) => sitting.setKey === set?.key);
  const kept = new Set<CollectedSitting>();
  for (const copies of groupsOf(own, attemptOf)) {
    const different: CollectedSitting[] = [];
    copies.sort(
      (one, other) => progressOf(other) - progressOf(one) || +isRenamed(one) - +isRenamed(other),
    );
    for (const sitting of copies) {
      const fuller = different.find((other) => contains(other, sitting));
      if (fuller) {
        const { file: kept, participant } = fuller;
        omissions.push({ file: sitting.file, code: 'duplicate', participant, kept });
      } else different.push(sitting);
    }
    different.forEach((sitting) => kept.add(sitting));
  }

  const sittings = own.filter((sitting) => kept.has(sitting));
  const byNumber = groupsOf(sittings.flatMap(trialsOf), ({ number }) => number);
  const puzzles = byNumber
    .map((trials) => groupsOf(trials, taskOf)[0][0])
    .sort((one, other) => one.number - other.number);
  const tasks = new Map(puzzles.map((trial) => [trial.number, taskOf(trial)]));
  const checked = sittings.map((sitting) => ({
    ...sitting,
    trials: sitting.trials.map((trial) =>
      trial && taskOf(trial) !== tasks.get(trial.number)
        ? { ...trial, flags: ['trial' as const, ...trial.flags] }
        : trial,
    ),
  }));
  return { sets, set, sittings: checked, puzzles, omissions };
}

export function trialsOf({ trials }: CollectedSitting): CollectedTrial[] {
  return trials.filter((trial) => !!trial);
}

/** Every row as its file states it, with that file's name and the columns that were flagged. */
export function combinedCsv(sittings: readonly CollectedSitting[]): string {
  const rows = sittings.flatMap((sitting) =>
    trialsOf(sitting).map(({ row, flags }) => [
      ...COLUMNS.map((name) => (Number.isNaN(row[name]) ? undefined : row[name])),
      sitting.file,
      flags.join(' '),
    ]),
  );
  return formatCsv([[...COLUMNS, 'file', 'flags'], ...rows]);
}

/** The largest group comes first. */
function groupsOf<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()].sort((one, other) => other.length - one.length);
}

function taskOf({ puzzle, row }: CollectedTrial): string {
  return `${puzzle.start} ${puzzle.goals[0]} ${row.pegs} ${row.rule} ${row.practice ?? 0}`;
}

/** A copy under another name is still the same attempt. */
function attemptOf(sitting: CollectedSitting): string {
  return trialsOf(sitting)[0].row.sitting || sitting.participant;
}

function isRenamed(sitting: CollectedSitting): boolean {
  return !attemptOf(sitting).endsWith(`:${sitting.participant}`);
}

function progressOf(sitting: CollectedSitting): number {
  return trialsOf(sitting).reduce((sum, { row }) => sum + (row.ended === 'unfinished' ? 1 : 2), 0);
}

/** Whether `part` is the same sitting, downloaded at the same point or an earlier one. */
function contains(whole: CollectedSitting, part: CollectedSitting): boolean {
  const factsOf = ({ row, flags, puzzle }: CollectedTrial): string =>
    [puzzleId(puzzle), row.move_list, row.time_ms, row.violations, row.help, flags].join();
  return trialsOf(part).every((trial) => {
    const other = whole.trials[trial.number - 1];
    if (!other || other.row.sitting !== trial.row.sitting) return false;
    return trial.row.ended === 'unfinished'
      ? other.row.move_list.startsWith(trial.row.move_list)
      : factsOf(other) === factsOf(trial);
  });
}
