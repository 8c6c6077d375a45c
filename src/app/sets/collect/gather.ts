import { formatCsv } from 'ngx-hanoi/batch';
import { puzzleId } from 'ngx-hanoi/core';
import { COLLECT_COLUMNS, COLUMNS, csvFile, recordedValue } from '../results';
import type { Omission } from './omission';
import type { CollectedSitting, Reading } from './read-files';
import type { CollectedTrial } from './read-trial';

const VALUES_SHOWN = 3;

export interface CollectedSet {
  readonly key: string;
  readonly title: string;
  /** The number of its sittings, without duplicates. */
  readonly size: number;
  /**
   * Tells apart sets with the same title, from 1 for the earliest. Absent if the title is unique.
   */
  readonly version?: number;
}

/** The results of one set. */
export interface Gathering {
  /** Every set in the files, the one with the most sittings first. */
  readonly sets: readonly CollectedSet[];
  readonly set?: CollectedSet;
  readonly sittings: readonly CollectedSitting[];
  /**
   * One sample trial for each puzzle, with the start, goal and rules that most participants had.
   */
  readonly puzzles: readonly CollectedTrial[];
  readonly omissions: readonly Omission[];
}

/** Selects the sittings of the chosen set, or else of the largest, and leaves out duplicates. */
export function gather(reading: Reading, setKey?: string): Gathering {
  const originals = originalsOf(reading.sittings);
  const bySet = groupsOf(
    reading.sittings.filter((sitting) => !originals.has(sitting)),
    (sitting) => sitting.setKey,
  );
  const versions = numberAlike(bySet, ([{ title }]) => title, startOf);
  const sets = bySet.map((group) => ({
    key: group[0].setKey,
    title: group[0].title,
    size: group.length,
    version: versions.get(group),
  }));
  const set = sets.find(({ key }) => key === setKey) ?? sets.at(0);
  const omissions = [...reading.omissions];
  const named = new Set<string>();
  for (const sitting of reading.sittings) {
    const { file, setKey: key } = sitting;
    const [other, original] = [
      sets.find((one) => one !== set && one.key === key),
      originals.get(sitting),
    ];
    if (other && !named.has(file + key)) {
      named.add(file + key);
      omissions.push({ file, code: 'other-set', title: other.title, version: other.version });
    } else if (!other && original) {
      omissions.push({
        file,
        code: 'duplicate',
        participant: original.participant,
        originalFile: original.file,
      });
    }
  }

  const sittings = bySet.find(([first]) => first.setKey === set?.key) ?? [];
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

/** Maps each duplicate sitting to the fullest copy of it, which is used instead. */
function originalsOf(
  sittings: readonly CollectedSitting[],
): Map<CollectedSitting, CollectedSitting> {
  const originals = new Map<CollectedSitting, CollectedSitting>();
  for (const copies of groupsOf(sittings, (one) => `${one.setKey} ${attemptOf(one)}`)) {
    const different: CollectedSitting[] = [];
    copies.sort(
      (one, other) => progressOf(other) - progressOf(one) || +isOriginal(other) - +isOriginal(one),
    );
    for (const sitting of copies) {
      const fuller = different.find((other) => contains(other, sitting));
      if (fuller) originals.set(sitting, fuller);
      else different.push(sitting);
    }
  }
  return originals;
}

/** Numbers the items whose names look the same, from 1 for each name, earliest first. */
export function numberAlike<T>(
  items: readonly T[],
  nameOf: (item: T) => string,
  timeOf: (item: T) => number | undefined,
): Map<T, number> {
  const groups = groupsOf(items, (item) => nameOf(item).normalize('NFKC').replace(/\s+/g, ' '));
  return new Map(
    groups
      .filter((group) => group.length > 1)
      .flatMap((group) =>
        group
          .sort((one, other) => (timeOf(one) ?? 0) - (timeOf(other) ?? 0))
          .map((item, at) => [item, at + 1] as const),
      ),
  );
}

/** The earliest start of these sittings. Only ISO dates count: a reformatted date is ambiguous. */
export function startOf(sittings: readonly CollectedSitting[]): number | undefined {
  const times = sittings
    .flatMap(trialsOf)
    .flatMap(({ row }) => (/^\d{4}-.*Z$/.test(row.started_at) && Date.parse(row.started_at)) || []);
  return times.length > 0 ? times.reduce((one, other) => Math.min(one, other)) : undefined;
}

export function trialsOf({ trials }: CollectedSitting): CollectedTrial[] {
  return trials.filter((trial) => !!trial);
}

/**
 * One CSV of every row, with its flags. `file` is a number, because a file's name names a person.
 */
export function combinedCsv(sittings: readonly CollectedSitting[]): string {
  const names = recordedNames(sittings);
  const rows = sittings.flatMap((sitting, index) =>
    trialsOf(sitting).map(({ row, recorded, flags }) => [
      ...COLUMNS.map((name) => (Number.isNaN(row[name]) ? undefined : row[name])),
      ...names.map((name) => recordedValue(recorded, name)),
      index + 1,
      flags.join(' '),
    ]),
  );
  return formatCsv([[...COLUMNS, ...names, ...COLLECT_COLUMNS], ...rows]);
}

export function recordedNames(sittings: readonly CollectedSitting[]): string[] {
  return [
    ...new Set(
      sittings.flatMap(trialsOf).flatMap(({ recorded }) => recorded.map(([name]) => name)),
    ),
  ];
}

/** The first few different values of a recorded column. */
export function firstValues(sittings: readonly CollectedSitting[], name: string): string[] {
  const values = new Set(
    sittings.flatMap(trialsOf).map(({ recorded }) => recordedValue(recorded, name)),
  );
  return [...values].filter(Boolean).slice(0, VALUES_SHOWN);
}

/**
 * Anonymizes sittings: codes replace the names and the recorded values, except in the `plain`
 * columns. The set's ID replaces its title, which may name someone too.
 */
export function withCodes(
  sittings: readonly CollectedSitting[],
  plain: readonly string[] = [],
): CollectedSitting[] {
  const hidden = recordedNames(sittings).filter((name) => !plain.includes(name));
  // Sort by sitting ID. Files come in alphabetical order, which would reveal who has which code.
  const sorted = [...sittings].sort((one, other) => attemptOf(one).localeCompare(attemptOf(other)));
  const codeOfPerson = coder('P');
  const coders = new Map(hidden.map((name) => [name, coder('V')]));
  return sorted.map((sitting) => {
    const participant = codeOfPerson(personOf(sitting));
    const trials = sitting.trials.map(
      (trial) =>
        trial && {
          ...trial,
          row: { ...trial.row, participant, set: trial.row.set_id },
          recorded: trial.recorded.map(
            ([name, value]) => [name, value && (coders.get(name)?.(value) ?? value)] as const,
          ),
        },
    );
    return { ...sitting, participant, trials };
  });
}

/** Returns a function that gives each different text the next code, such as P001 and P002. */
function coder(letter: string): (text: string) => string {
  const numbers = new Map<string, number>();
  return (text) => {
    if (!numbers.has(text)) numbers.set(text, numbers.size + 1);
    return letter + String(numbers.get(text)).padStart(3, '0');
  };
}

function personOf(sitting: CollectedSitting): string {
  return sitting.participant || attemptOf(sitting);
}

/** Groups items by key, with the largest group first. */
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

/** Identifies an attempt by its sitting ID if it has one, so that a renamed copy still matches. */
function attemptOf(sitting: CollectedSitting): string {
  return trialsOf(sitting)[0].row.sitting || sitting.participant;
}

/** Whether its file is still named as it was when it was downloaded. */
function isOriginal({ file, title, participant }: CollectedSitting): boolean {
  return file === csvFile('', title, participant).name;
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
