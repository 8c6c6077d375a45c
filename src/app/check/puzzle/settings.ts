import {
  pegIndex,
  pegOf,
  type CheckDoubt,
  type CheckOptions,
  type CheckResult,
  type Position,
} from 'ngx-hanoi/core';

export const FIELDS = ['disks', 'start', 'goal'] as const;
export type Field = (typeof FIELDS)[number];

/**
 * The user's settings for a check: the fields as typed, the rules, and choices that apply to one
 * text only. The checker infers any field that is empty.
 */
export interface Settings
  extends
    Readonly<Record<Field, string>>,
    Pick<CheckOptions, 'pegs' | 'rule' | 'prompt' | 'list' | 'trustReading'> {
  /** The values that were set by a doubt's button. They are dropped when the text changes. */
  readonly taken?: Readonly<Record<string, string | number>>;
}

export const NO_SETTINGS: Settings = { disks: '', start: '', goal: '' };

const PARTS = [...FIELDS, 'pegs', 'rule'] as const;

export const DISKS_PATTERN = /^\s*\d*\s*$/;
/** Matches a position such as `ABB`. Any other value is the name of a peg. */
const POSITION = /^[a-e]{2,}$/i;

/** The checker's options for the settings, or `undefined` while Disks is not a number. */
export function optionsOf(settings: Settings): CheckOptions | undefined {
  if (!DISKS_PATTERN.test(settings.disks)) return undefined;
  const [disks, start, goal] = FIELDS.map((field) => settings[field].trim());
  const { pegs, rule, prompt, list, trustReading } = settings;
  return {
    ...(disks && { disks: Number(disks) }),
    ...(start &&
      (POSITION.test(start) ? { start: start.toUpperCase() as Position } : { from: start })),
    ...(goal && (POSITION.test(goal) ? { goal: goal.toUpperCase() as Position } : { to: goal })),
    ...(pegs && { pegs }),
    ...(rule && { rule }),
    ...(prompt && { prompt }),
    ...(list && { list }),
    ...(trustReading && { trustReading }),
  };
}

export function settingsOf(options: CheckOptions): Settings {
  return {
    disks: String(options.disks ?? ''),
    start: options.start ?? options.from ?? '',
    goal: options.goal ?? options.to ?? '',
    pegs: options.pegs,
    rule: options.rule,
    prompt: options.prompt,
    list: options.list,
    trustReading: options.trustReading,
  };
}

/** Applies the change that a doubt suggests, and records the changed values in `taken`. */
export function withChange(settings: Settings, change: CheckDoubt['change']): Settings {
  const { start, goal, ...others } = optionsOf(settings) ?? {};
  // If the change names a peg, drop the matching position, which would override it.
  const next = settingsOf({
    ...others,
    ...(!change.from && { start }),
    ...(!change.to && { goal }),
    ...change,
  });
  const changed = PARTS.filter((part) => next[part] !== settings[part]);
  const taken = Object.fromEntries(changed.map((part) => [part, next[part] ?? '']));
  return { ...next, taken: { ...settings.taken, ...taken } };
}

/** Returns the settings without the choices that applied only to the previous text. */
export function forAnotherText(settings: Settings): Settings {
  const given = ([...PARTS, 'prompt'] as const).filter(
    (part) => settings[part] && settings[part] !== settings.taken?.[part],
  );
  return { ...NO_SETTINGS, ...Object.fromEntries(given.map((part) => [part, settings[part]])) };
}

/**
 * The checked puzzle, as values for the fields. A whole tower is shown as its peg, by the name that
 * the text uses.
 */
export function checkedPuzzle({
  verdict,
  reading,
  goal,
}: CheckResult): Record<Field, string[]> | undefined {
  if (!reading) return undefined;
  const nameOf = (position: Position): string =>
    new Set(position).size === 1 ? reading.pegNames[pegIndex(pegOf(position, 1))] : position;
  const isSolved = verdict === 'optimal' || verdict === 'solved';
  return {
    disks: [String(reading.disks)],
    start: [nameOf(reading.puzzle.start)],
    goal: (isSolved && goal ? [goal] : [...reading.puzzle.goals].sort()).map(nameOf),
  };
}
