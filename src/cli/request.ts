import {
  checkMoves,
  type CheckOptions,
  type Position,
  type Rule,
  type Rules,
} from 'ngx-hanoi/core';
import { parseArgs } from 'node:util';

export const STANDARD_INPUT = '-';

export interface CheckRequest {
  readonly files: readonly string[];
  readonly options: CheckOptions;
  readonly field?: string;
  readonly isJson: boolean;
}

/** What the arguments ask for. Throws an error that names their fault. */
export function parseRequest(args: string[]): CheckRequest | 'help' | 'version' {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      disks: { type: 'string' },
      pegs: { type: 'string' },
      rule: { type: 'string' },
      from: { type: 'string' },
      to: { type: 'string' },
      start: { type: 'string' },
      goal: { type: 'string' },
      list: { type: 'string' },
      'trust-reading': { type: 'boolean' },
      field: { type: 'string' },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  });
  const [command, ...files] = positionals;
  if (values.help) return 'help';
  if (values.version) return 'version';
  if (command !== 'check')
    throw new Error(command ? `There is no command "${command}".` : 'The command is missing.');
  if (files.indexOf(STANDARD_INPUT) !== files.lastIndexOf(STANDARD_INPUT))
    throw new Error('Standard input can be read only once.');

  const options: CheckOptions = {
    disks: countOf('disks', values.disks),
    from: values.from,
    to: values.to,
    // The checker makes sure of these.
    pegs: countOf('pegs', values.pegs) as Rules['pegs'] | undefined,
    rule: values.rule as Rule | undefined,
    start: values.start as Position | undefined,
    goal: values.goal as Position | undefined,
    list: countOf('list', values.list),
    trustReading: values['trust-reading'],
  };
  assertPuzzle(options);
  return { files, options, field: values.field, isJson: !!values.json };
}

function countOf(name: string, text?: string): number | undefined {
  if (text === undefined) return undefined;
  if (/^0*[1-9]\d*$/.test(text)) return Number(text);
  throw new Error(`--${name} takes a whole number from 1, not "${text}".`);
}

/** A puzzle that no list could fit is one usage error, and not a verdict on every list. */
function assertPuzzle({ disks, pegs, rule, start, goal, from, to }: CheckOptions): void {
  if (from !== undefined && from.toLowerCase() === to?.toLowerCase())
    throw new Error('--from and --to name the same peg.');
  const { verdict, message } = checkMoves('A -> C', { disks, pegs, rule, start, goal });
  if (verdict === 'unreadable') throw new Error(message);
}
