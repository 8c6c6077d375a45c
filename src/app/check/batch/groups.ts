import { groupOf, SolvedTally, type SolvedShare } from 'ngx-hanoi/batch';
import type { Answer } from './answer';

/** The most groups whose lines can be told apart in the figure. */
const MAX_GROUPS = 24;
/** Colours that are visible on a light page, a dark page and paper. */
const COLORS = [
  '#1f83c4',
  '#d55e00',
  '#009e73',
  '#c4609b',
  '#a88400',
  '#8470d8',
  '#7f7f7f',
  '#e0454f',
];
/**
 * Matches the fields in which API providers put the model's name. They are left out, because the
 * row's `model` field repeats them.
 */
export const SERVICE_MODEL = /\.model(?:_?version)?$/i;

/** The results of one group of answers, drawn as one line in the figure. */
export interface Series {
  readonly name?: string;
  readonly color: string;
  readonly shares: readonly SolvedShare[];
}

/** The fields that split the answers into a few groups. `model` is offered even with one value. */
export function groupingsOf(answers: readonly Answer[]): string[] {
  const groups = new Map<string, Set<unknown>>();
  for (const { file, fields } of answers)
    for (const [name, value] of Object.entries({ file, ...fields }))
      if (!SERVICE_MODEL.test(name)) groups.set(name, (groups.get(name) ?? new Set()).add(value));
  const most = Math.min(MAX_GROUPS, answers.length);
  return [...groups]
    .filter(([name, { size }]) => (size > 1 || name === 'model') && size <= most)
    .map(([name]) => name);
}

/** Tallies the answers, grouped by the field `by`. `unnamed` labels the group that lacks it. */
export function seriesOf(
  answers: readonly Answer[],
  by: string | undefined,
  unnamed: string,
): Series[] {
  const tally = new SolvedTally();
  for (const answer of answers)
    tally.add(answer, answer.disks, by && groupOf(by, answer.file, answer.fields));
  const shares = tally.shares();
  return [...new Set(shares.map(({ group }) => group))].map((name, index) => ({
    name: by && (name ?? unnamed),
    color: COLORS[index % COLORS.length],
    shares: shares.filter(({ group }) => group === name),
  }));
}
