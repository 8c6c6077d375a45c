import type { OpenOptions, PromptOptions } from 'ngx-hanoi/batch';
import {
  checkMoves,
  type CheckOptions,
  type Position,
  type Rule,
  type Rules,
} from 'ngx-hanoi/core';
import { parseArgs } from 'node:util';

export const STANDARD_INPUT = '-';

export interface CheckRequest extends Omit<OpenOptions, 'name'> {
  readonly files: readonly string[];
  readonly options: CheckOptions;
  readonly by?: string;
  readonly output: 'text' | 'json' | 'summary';
}

const [TEXT, SWITCH] = [{ type: 'string' }, { type: 'boolean' }] as const;
const PUZZLE = { disks: TEXT, pegs: TEXT, rule: TEXT };
const FLAGS = {
  check: {
    ...PUZZLE,
    from: TEXT,
    to: TEXT,
    start: TEXT,
    goal: TEXT,
    list: TEXT,
    'trust-reading': SWITCH,
    field: TEXT,
    'prompt-field': TEXT,
    by: TEXT,
    json: SWITCH,
    summary: SWITCH,
  },
  prompts: { ...PUZZLE, samples: TEXT, scramble: SWITCH, seed: TEXT },
};

/** Parses the command-line arguments. Throws an error that says what is wrong with them. */
export function parseRequest(args: string[]): CheckRequest | PromptOptions | 'help' | 'version' {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      ...FLAGS.check,
      ...FLAGS.prompts,
      help: { ...SWITCH, short: 'h' },
      version: { ...SWITCH, short: 'v' },
    },
  });
  const [command, ...files] = positionals;
  if (values.help) return 'help';
  if (values.version) return 'version';
  if (command !== 'check' && command !== 'prompts')
    throw new Error(command ? `There is no command "${command}".` : 'The command is missing.');
  const foreign = Object.keys(values).find((flag) => !(flag in FLAGS[command]));
  if (foreign) throw new Error(`--${foreign} is not an option of "${command}".`);
  // `assertPuzzle` validates these casts, and those of the positions.
  const rules = {
    pegs: countOf('pegs', values.pegs) as Rules['pegs'] | undefined,
    rule: values.rule as Rule | undefined,
  };

  if (command === 'prompts') {
    if (files.length > 0) throw new Error('"prompts" takes no file: it writes to standard output.');
    const disks = sizesOf(values.disks);
    assertPuzzle({ ...rules, disks: disks.at(-1) });
    if (values.scramble && disks[0] < 2) throw new Error('A scramble needs at least 2 disks.');
    if (!/^\d{1,15}$/.test(values.seed ?? '1'))
      throw new Error(`--seed takes a whole number, not "${values.seed}".`);
    const seed = values.scramble ? Number(values.seed ?? 1) % 2 ** 32 : undefined;
    return { ...rules, disks, samples: countOf('samples', values.samples), seed };
  }

  if (files.indexOf(STANDARD_INPUT) !== files.lastIndexOf(STANDARD_INPUT))
    throw new Error('Standard input can be read only once.');
  const options: CheckOptions = {
    ...rules,
    disks: countOf('disks', values.disks),
    from: values.from,
    to: values.to,
    start: values.start as Position | undefined,
    goal: values.goal as Position | undefined,
    list: countOf('list', values.list),
    trustReading: values['trust-reading'],
  };
  assertPuzzle(options);
  const { field, 'prompt-field': promptField, by, json, summary } = values;
  if (json && summary) throw new Error('Choose --json or --summary: each takes all of the output.');
  const output = json ? 'json' : summary ? 'summary' : 'text';
  return { files, options, field, promptField, by, output };
}

function sizesOf(text = ''): number[] {
  const sizes = text.split(',').map((range) => {
    const [, least, most = least] = /^([1-9]\d?)(?:-(\d\d?))?$/.exec(range) ?? [];
    return Array.from({ length: Number(most) - Number(least) + 1 }, (_, at) => Number(least) + at);
  });
  if (sizes.some(({ length }) => length === 0))
    throw new Error(`--disks takes sizes such as 5, 3-10 or 4,6,8, not "${text}".`);
  return [...new Set(sizes.flat())].sort((one, other) => one - other);
}

function countOf(name: string, text?: string): number | undefined {
  if (text === undefined) return undefined;
  if (/^0*[1-9]\d*$/.test(text)) return Number(text);
  throw new Error(`--${name} takes a whole number from 1, not "${text}".`);
}

/**
 * Throws if the options describe an impossible puzzle, so that the user gets one usage error
 * instead of an "unreadable" verdict for every list.
 */
function assertPuzzle({ disks, pegs, rule, start, goal, from, to }: CheckOptions): void {
  if (from !== undefined && from.toLowerCase() === to?.toLowerCase())
    throw new Error('--from and --to name the same peg.');
  const { verdict, message } = checkMoves('AB AC BC', { disks, pegs, rule, start, goal });
  if (verdict === 'unreadable') throw new Error(message);
}
