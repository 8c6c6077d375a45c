import { readCsv } from 'ngx-hanoi/batch';
import { COLUMNS } from '../results';
import { mayBeRespelled } from './cells';
import { readTrial, type CollectedTrial, type RowFault } from './read-trial';
import type { Replayer } from './replay';

/** A file may lack the later columns. */
const NEEDED = COLUMNS.slice(0, COLUMNS.indexOf('move_times_ms') + 1);
/** A file with more bad rows than this is no results file, and is not read to its end. */
const MAX_BAD_ROWS = 60;
/** Each report redraws the page, which takes longer than reading a file. */
const FILES_A_REPORT = 50;

/** One participant's rows for one set. */
export interface CollectedSitting {
  readonly file: string;
  readonly participant: string;
  /** What tells its set from every other, and that set's title. */
  readonly setKey: string;
  readonly title: string;
  /** By their puzzles' places in the set. One that was not reached leaves a gap. */
  readonly trials: (CollectedTrial | undefined)[];
}

/** Why a file, or a part of one, is left out. */
export type Omission = { readonly file: string } & (
  | { readonly code: 'unreadable' | 'empty' }
  | { readonly code: 'columns'; readonly missing: readonly string[] }
  | { readonly code: 'row'; readonly line: number; readonly cause: RowFault }
  | { readonly code: 'duplicate'; readonly participant: string; readonly kept: string }
  | { readonly code: 'other-set'; readonly title: string }
);

export interface Reading {
  readonly sittings: readonly CollectedSitting[];
  readonly omissions: readonly Omission[];
}

export async function readFiles(
  files: readonly File[],
  report?: (share: number) => void,
): Promise<Reading> {
  const replayers = new Map<string, Replayer>();
  let done = 0;
  const readings = await Promise.all(
    files.map(async (file): Promise<Reading> => {
      try {
        return await readFile(file, replayers);
      } catch {
        return { sittings: [], omissions: [{ file: file.name, code: 'unreadable' }] };
      } finally {
        if (++done % FILES_A_REPORT === 0) report?.(done / files.length);
      }
    }),
  );
  return joinReadings(readings);
}

export function joinReadings(readings: readonly Reading[]): Reading {
  return {
    sittings: readings.flatMap(({ sittings }) => sittings),
    omissions: readings.flatMap(({ omissions }) => omissions),
  };
}

/** A combined file holds many sittings. */
async function readFile(bytes: File, replayers: Map<string, Replayer>): Promise<Reading> {
  const file = bytes.name;
  const sittings = new Map<string, CollectedSitting>();
  const omissions: Omission[] = [];
  let titles: ReadonlyMap<string, string> | undefined;

  for await (const { line = 0, values, error } of readCsv(bytes)) {
    if (!titles && values.size > 0) {
      titles = new Map(
        [...values.keys()].map((title) => [title.toLowerCase().replace(/[\s-]+/g, '_'), title]),
      );
      const missing = NEEDED.filter((name) => !titles?.has(name));
      if (missing.length > 0)
        return { sittings: [], omissions: [{ file, code: 'columns', missing }] };
    }
    const cellOf = (name: string): string | undefined => values.get(titles?.get(name) ?? '');
    const trial = error ? ({ code: 'cells' } as const) : readTrial(cellOf, replayers);
    const cause = 'code' in trial ? trial : place(trial, cellOf('file'));
    if (cause && omissions.push({ file, code: 'row', line, cause }) > MAX_BAD_ROWS) {
      return { sittings: [], omissions: [{ file, code: 'unreadable' }] };
    }
  }
  if (sittings.size + omissions.length === 0) omissions.push({ file, code: 'empty' });
  return { sittings: [...sittings.values()], omissions };

  function place(trial: CollectedTrial, origin = ''): RowFault | undefined {
    const { participant, set: title, set_id: id, sitting: sittingId } = trial.row;
    const setKey = id && mayBeRespelled(title) ? id : `${id} ${title}`;
    const key = JSON.stringify([setKey, participant.normalize('NFKC'), sittingId, origin]);
    const sitting = sittings.get(key) ?? { file, participant, setKey, title, trials: [] };
    sittings.set(key, sitting);
    if (sitting.trials[trial.number - 1]) return { code: 'repeated' };
    sitting.trials[trial.number - 1] = trial;
    return undefined;
  }
}
