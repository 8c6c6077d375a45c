#!/usr/bin/env node
import {
  ErrorFiles,
  groupOf,
  InputError,
  isSolved,
  promptRows,
  SolvedTally,
} from 'ngx-hanoi/batch';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { isatty } from 'node:tty';
import { getSystemErrorMap } from 'node:util';
import { checkFile, UsageError } from './check-file.js';
import { jsonReport, nameOf, plainReport, printableLine, summary, summaryCsv } from './report.js';
import { parseRequest, STANDARD_INPUT, type CheckRequest } from './request.js';
import { USAGE } from './usage.js';

const [SOLVED, UNSOLVED, TROUBLE, IN_DOUBT] = [0, 1, 2, 3];
/** The usual exit status for a closed pipe, as with `| head`. 0 would wrongly mean "all solved". */
const BROKEN_PIPE = 141;

async function main(args: string[]): Promise<number> {
  let request: ReturnType<typeof parseRequest>;
  try {
    request = parseRequest(args);
  } catch (error) {
    warn((error as Error).message);
    console.error(`${USAGE.split('\n\n')[0]}\nSee ngx-hanoi --help.`);
    return TROUBLE;
  }
  if (typeof request === 'string') {
    await print(request === 'help' ? USAGE : `${version()}\n`);
    return SOLVED;
  }
  if (!('files' in request)) {
    for (const row of promptRows(request)) await print(`${JSON.stringify(row)}\n`);
    return SOLVED;
  }
  if (request.files.length > 0) return check(request);
  if (!isatty(0)) return check({ ...request, files: [STANDARD_INPUT] });
  process.stderr.write(USAGE);
  return TROUBLE;
}

async function check(request: CheckRequest): Promise<number> {
  const { files, by, output } = request;
  const tally = new SolvedTally();
  let status = SOLVED;
  const errorFiles = new ErrorFiles();
  for (const file of ErrorFiles.last(files, String)) {
    const tell = (note: string): void => warn(`${nameOf(file)}: ${note}`);
    try {
      for await (const outcome of checkFile(file, request, errorFiles, tell)) {
        tally.add(outcome.result, outcome.givenDisks, by && groupOf(by, file, outcome.fields));
        if (!isSolved(outcome.result)) status = Math.max(status, UNSOLVED);
        if (output === 'json') await print(jsonReport(outcome));
        if (output === 'text') await print(plainReport(outcome, files.length > 1));
      }
    } catch (error) {
      tell(causeOf(error));
      status = TROUBLE;
    }
  }
  const shares = tally.shares();
  if (shares.length === 0 && status === SOLVED) {
    warn('There is no row to check.');
    return TROUBLE;
  }
  if (output !== 'json') await print((output === 'text' ? summary : summaryCsv)(shares));
  else if (by) process.stderr.write(summary(shares));
  const isUngrouped = shares.every(({ group }) => group === undefined);
  if (by && status !== TROUBLE && isUngrouped && shares.some(({ total }) => total > 0)) {
    warn(`No row has a short field "${by}" to group by.`);
    return TROUBLE;
  }
  return status === SOLVED && shares.some(({ doubted }) => doubted > 0) ? IN_DOUBT : status;
}

function causeOf(error: unknown): string {
  if (error instanceof InputError || error instanceof UsageError) return error.message;
  const { errno = 0, stack } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1];
  return cause ? `It cannot be read: ${cause}.` : String(stack);
}

function version(): string {
  return (createRequire(import.meta.url)('ngx-hanoi/package.json') as { version: string }).version;
}

/** Waits for a slow reader, so that results do not pile up in memory. */
async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

function warn(message: string): void {
  process.stderr.write(printableLine(`ngx-hanoi: ${message}`));
}

process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  if (code !== 'EPIPE') warn(`The results cannot be written: ${message}`);
  process.exit(code === 'EPIPE' ? BROKEN_PIPE : TROUBLE);
});
process.exitCode = await main(process.argv.slice(2));
