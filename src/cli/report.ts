import type { SolvedShare } from 'ngx-hanoi/batch';
import { counted, formatCount, type CheckDoubt, type CheckResult } from 'ngx-hanoi/core';
import type { Outcome } from './check-file.js';
import { STANDARD_INPUT } from './request.js';

export function jsonReport({ file, row, rowLine, id, result }: Outcome): string {
  return `${JSON.stringify({ file, row, rowLine, id, ...result })}\n`;
}

/** A line for the verdict and one for each doubt. Each says where it belongs, for the sake of grep. */
export function plainReport(
  { file, row, rowLine, id, result }: Outcome,
  namesFile: boolean,
): string {
  const details = [rowLine && `line ${rowLine}`, id && `id ${id.slice(0, 60)}`].filter(Boolean);
  const place = [
    namesFile && nameOf(file),
    row && `row ${row}${details.length > 0 ? ` (${details.join(', ')})` : ''}`,
  ].filter(Boolean);
  return [verdictText(result), ...(result.doubts ?? []).map(doubtText)]
    .map((text) => printableLine([...place, text].join(': ')))
    .join('');
}

export function summary(shares: readonly SolvedShare[]): string {
  const sum = (key: Exclude<keyof SolvedShare, 'disks'>): number =>
    shares.reduce((count, share) => count + share[key], 0);
  const [total, solved] = [sum('total'), sum('solved')];
  if (total < 2) return '';
  const all = {
    total,
    solved,
    optimal: sum('optimal'),
    doubted: sum('doubted'),
    assisted: sum('assisted'),
    share: solved / total,
  };
  const lines = shares.map((each) =>
    shareLine(each.disks === undefined ? 'Unknown size' : counted(each.disks, 'disk'), each),
  );
  return `\n${[...(lines.length > 1 ? lines : []), shareLine('In all', all)].join('')}`;
}

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** A file's text must not steer the terminal, or begin a line of its own. */
export function printableLine(text: string): string {
  return `${text.replace(/\p{Cc}+/gu, ' ')}\n`;
}

function shareLine(
  label: string,
  { total, solved, optimal, doubted, assisted, share }: SolvedShare,
): string {
  // Rounded down, so that 100% means all.
  const percent = Math.floor(share * 100 + 1e-9);
  const helped = assisted > 0 ? `, ${formatCount(assisted)} with help` : '';
  return `${label}: ${formatCount(solved)} of ${formatCount(total)} solved (${percent}%), ${formatCount(optimal)} optimal, ${formatCount(doubted)} in doubt${helped}\n`;
}

function verdictText({ verdict, message, note }: CheckResult): string {
  if (verdict !== 'unreadable') return message;
  const advice = note.code === 'more-pegs' ? ` For that, pass --pegs ${note.pegs}.` : '';
  return `Unreadable: ${message}${advice}`;
}

function doubtText({ message, option, change }: CheckDoubt): string {
  if (option === 'trustReading')
    return `Doubt: ${message.replace('trust the reading', 'pass --trust-reading')}`;
  const flags = Object.entries(change)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name} ${String(value)}`);
  return `Doubt: ${message}${flags.length > 0 ? ` For that reading, pass ${flags.join(' ')}.` : ''}`;
}
