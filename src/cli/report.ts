import type { SolvedShare } from 'ngx-hanoi/batch';
import { counted, formatCount, type CheckDoubt, type CheckResult } from 'ngx-hanoi/core';
import type { Outcome } from './check-file.js';
import { STANDARD_INPUT } from './request.js';

export function jsonReport({ file, row, rowLine, id, fields, result }: Outcome): string {
  return `${JSON.stringify({ file, row, rowLine, id, fields, ...result })}\n`;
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
  if (sumOf(shares, 'total') < 2) return '';
  const groups = new Map<string | undefined, SolvedShare[]>();
  for (const share of shares) groups.set(share.group, [...(groups.get(share.group) ?? []), share]);
  const isGrouped = shares.some(({ group }) => group !== undefined);
  const lines = [...groups].flatMap(([group = '(none)', own]) => {
    const name = isGrouped ? `${group}, ` : '';
    return [
      ...own.flatMap((share) => [
        shareLine(
          name + (share.disks === undefined ? 'Unknown size' : counted(share.disks, 'disk')),
          [share],
        ),
        ...failureLine(share),
      ]),
      ...(isGrouped && own.length > 1 ? [shareLine(`${name}all sizes`, own)] : []),
    ];
  });
  lines.push(shareLine('In all', shares));
  const unsized = sumOf(
    shares.filter(({ disks }) => disks === undefined),
    'total',
  );
  if (unsized > 0)
    lines.push(
      `Nobody gave the size of ${counted(unsized, 'answer')}, so no size's share has ${unsized > 1 ? 'them' : 'it'}. To settle this, pass --disks or --prompt-field, or give each row a "disks" field.`,
    );
  return ['', ...lines].map(printableLine).join('');
}

export function nameOf(file: string): string {
  return file === STANDARD_INPUT ? 'standard input' : file;
}

/** A file's text must not steer the terminal, or begin a line of its own. */
export function printableLine(text: string): string {
  return `${text.replace(/\p{Cc}+/gu, ' ')}\n`;
}

type Count = 'total' | 'solved' | 'optimal' | 'doubted' | 'assisted';

function sumOf(shares: readonly SolvedShare[], count: Count): number {
  return shares.reduce((sum, share) => sum + share[count], 0);
}

function shareLine(label: string, shares: readonly SolvedShare[]): string {
  const shown = (count: Count): string => formatCount(sumOf(shares, count));
  // Rounded down, so that 100% means all.
  const percent = Math.floor((100 * sumOf(shares, 'solved')) / sumOf(shares, 'total'));
  const helped = sumOf(shares, 'assisted') > 0 ? `, ${shown('assisted')} with help` : '';
  return `${label}: ${shown('solved')} of ${shown('total')} solved (${percent}%), ${shown('optimal')} optimal, ${shown('doubted')} in doubt${helped}`;
}

function failureLine({
  unfinished,
  unreadable,
  illegal,
  faults,
  firstError,
}: SolvedShare): string[] {
  const listed = (counts: SolvedShare['faults']): string =>
    Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([kind, count]) => `${formatCount(count)} ${kind}`)
      .join(', ');
  const kinds = listed({ unfinished, unreadable, illegal });
  const errors = firstError
    ? ` (${listed(faults)}); median first error at move ${formatCount(firstError)}`
    : '';
  return kinds ? [`  ${kinds}${errors}`] : [];
}

function verdictText({ verdict, message, note }: CheckResult): string {
  if (verdict !== 'unreadable') return message;
  const advice = note.code === 'more-pegs' ? ` For that, pass --pegs ${note.pegs}.` : '';
  return `Unreadable: ${message}${advice}`;
}

function doubtText({ message, note, option, change }: CheckDoubt): string {
  if (option === 'trustReading')
    return `Doubt: ${message.replace('trust the reading', 'pass --trust-reading')}`;
  const flags = Object.entries(change)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `--${name} ${String(value)}`);
  const aim = note.code.endsWith('-prompt') ? 'To keep this reading' : 'For that reading';
  return `Doubt: ${message}${flags.length > 0 ? ` ${aim}, pass ${flags.join(' ')}.` : ''}`;
}
