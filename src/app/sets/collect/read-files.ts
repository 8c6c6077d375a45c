import { InputError, readCsv } from 'ngx-hanoi/batch';
import { columnOf, COLUMNS, isOwnColumn, RECORDED_NAME } from '../results';
import { mayBeRespelled, readText } from './cells';
import { MAX_FILE_MB, type Omission } from './omission';
import { readSurvey } from './read-survey';
import { readTrial, type CollectedTrial, type RowFault } from './read-trial';
import type { Replayer } from './replay';

/** The columns that a results file must have. The later ones are optional. */
const NEEDED = COLUMNS.slice(0, COLUMNS.indexOf('move_times_ms') + 1);
/** A file with more bad rows than this is no results file, and is not read to its end. */
const MAX_BAD_ROWS = 60;
/** Report progress only this often, because redrawing the page takes longer than reading a file. */
const FILES_A_REPORT = 50;

/** One participant's rows for one set. */
export interface CollectedSitting {
  readonly file: string;
  readonly participant: string;
  /** A key that identifies the sitting's set, and that set's title. */
  readonly setKey: string;
  readonly title: string;
  /** The trials, indexed by puzzle. A puzzle that was not reached leaves a gap. */
  readonly trials: (CollectedTrial | undefined)[];
}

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
        if (file.size > MAX_FILE_MB * 2 ** 20) return leftOut(file, 'too-large');
        const reading = await readFile(file, replayers);
        if (reading.omissions.at(0)?.code !== 'columns') return reading;
        return (await readResponses(file, replayers)) ?? reading;
      } catch (error) {
        const isTooLarge = error instanceof InputError && error.note.code === 'too-large';
        return leftOut(file, isTooLarge ? 'too-large' : 'unreadable');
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

function leftOut({ name }: File, code: 'unreadable' | 'too-large' | 'bad-response'): Reading {
  return { sittings: [], omissions: [{ file: name, code }] };
}

/** The sittings in a survey's export, if the file is one. */
async function readResponses(
  file: File,
  replayers: Map<string, Replayer>,
): Promise<Reading | undefined> {
  const { results, omissions } = await readSurvey(file);
  if (results.length + omissions.length === 0) return undefined;
  const readings = await Promise.all(
    results.map((own) => readFile(own, replayers).catch(() => leftOut(own, 'bad-response'))),
  );
  return joinReadings([...readings, { sittings: [], omissions }]);
}

/** Reads one results file. It may hold many sittings, as Collect's own export does. */
async function readFile(bytes: File, replayers: Map<string, Replayer>): Promise<Reading> {
  const file = bytes.name;
  const sittings = new Map<string, CollectedSitting>();
  const omissions: Omission[] = [];
  let titles: ReadonlyMap<string, string> | undefined;
  let recordedNames: readonly string[] = [];

  for await (const { line = 0, values, error } of readCsv(bytes)) {
    if (!titles && values.size > 0) {
      titles = new Map([...values.keys()].map((title) => [columnOf(title), title]));
      recordedNames = [...titles.values()].filter(
        (name) => RECORDED_NAME.test(name) && !isOwnColumn(name),
      );
      const missing = NEEDED.filter((name) => !titles?.has(name));
      if (missing.length > 0)
        return { sittings: [], omissions: [{ file, code: 'columns', missing }] };
    }
    const cellOf = (name: string): string | undefined => values.get(titles?.get(name) ?? '');
    const recorded = recordedNames.map((name) => [name, readText(values.get(name))] as const);
    const trial = error
      ? ({ code: error.code === 'row-too-large' ? 'too-large' : 'cells' } as const)
      : readTrial(cellOf, recorded, replayers);
    const cause = 'code' in trial ? trial : place(trial, cellOf('file'));
    if (cause && omissions.push({ file, code: 'row', line, cause }) > MAX_BAD_ROWS) {
      return leftOut(bytes, 'unreadable');
    }
  }
  if (sittings.size + omissions.length === 0) omissions.push({ file, code: 'empty' });
  return { sittings: [...sittings.values()], omissions };

  function place(trial: CollectedTrial, origin = ''): RowFault | undefined {
    const { participant, set: title, set_id: id, sitting: sittingId } = trial.row;
    const setKey = id && mayBeRespelled(title) ? id : `${id} ${title.normalize('NFKC')}`;
    const key = JSON.stringify([setKey, participant.normalize('NFKC'), sittingId, origin]);
    const sitting = sittings.get(key) ?? { file, participant, setKey, title, trials: [] };
    sittings.set(key, sitting);
    if (sitting.trials[trial.number - 1]) return { code: 'repeated' };
    sitting.trials[trial.number - 1] = trial;
    return undefined;
  }
}
