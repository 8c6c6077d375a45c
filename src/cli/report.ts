import { formatCsv, summaryRows, wilsonInterval, type SolvedShare } from 'ngx-hanoi/batch';
import { counted, formatCount, type CheckDoubt } from 'ngx-hanoi/core';
import type { Outcome } from './check-file.js';
import { STANDARD_INPUT } from './request.js';

/** Characters that control a terminal, break a line or reverse the direction of text. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function jsonReport({
  file,
  row,
  rowLine,
  id,
  fields,
  givenDisks,
  result,
}: Outcome): string {
  const disks = result.assumed?.includes('disks')
    ? undefined
    : (result.reading?.disks ?? givenDisks);
  const model = fields?.['model'];
  const json = JSON.stringify({ file, row, rowLine, id, model, disks, fields, ...result });
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${json.replace(UNPRINTABLE, escaped)}\n`;
}

/** The summary as CSV. It is meant for a pipe, so it has no byte order mark or carriage returns. */
export function summaryCsv(shares: readonly SolvedShare[]): string {
  const printable = shares.map((share) => ({
    ...share,
    group: share.group?.replace(UNPRINTABLE, ' '),
  }));
  return formatCsv(summaryRows(printable)).slice(1).replaceAll('\r', '');
}

/**
 * One line for the verdict and one for each doubt. Each names its file and row, so that it makes
 * sense alone in grep's output.
 */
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
  if (sumOf(shares, 'total') + sumOf(shares, 'failed') < 2) return '';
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

/** Replaces unprintable characters, so that input cannot control the terminal or fake a line. */
export function printableLine(text: string): string {
  return `${text.replace(UNPRINTABLE, ' ')}\n`;
}

type Count = 'total' | 'failed' | 'solved' | 'optimal' | 'doubted' | 'assisted';

function sumOf(shares: readonly SolvedShare[], count: Count): number {
  return shares.reduce((sum, share) => sum + share[count], 0);
}

function shareLine(label: string, shares: readonly SolvedShare[]): string {
  const shown = (count: Count): string => formatCount(sumOf(shares, count));
  const [solved, total, failed] = [
    sumOf(shares, 'solved'),
    sumOf(shares, 'total'),
    sumOf(shares, 'failed'),
  ];
  const failures = failed > 0 ? `; ${counted(failed, 'failed request')} not counted` : '';
  if (total === 0) return `${label}: no answers${failures}`;
  // Rounded down, so that 100% means all.
  const percent = Math.floor((100 * solved) / total);
  const { low, high } = wilsonInterval(solved, total);
  const interval = `95% interval ${Math.round(100 * low)}–${Math.round(100 * high)}%`;
  const helped = sumOf(shares, 'assisted') > 0 ? `, ${shown('assisted')} with help` : '';
  return `${label}: ${shown('solved')} of ${shown('total')} solved (${percent}%), ${interval}, ${shown('optimal')} optimal, ${shown('doubted')} in doubt${helped}${failures}`;
}

function failureLine({
  cutOffUnsolved,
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
  const kinds = listed({ 'cut off': cutOffUnsolved, unfinished, unreadable, illegal });
  const errors = firstError
    ? ` (${listed(faults)}); median first error at move ${formatCount(firstError)}`
    : '';
  return kinds ? [`  ${kinds}${errors}`] : [];
}

function verdictText({ status, verdict, message, note }: Outcome['result']): string {
  if (status === 'failed') return message;
  if (status === 'cut-off') return `Cut off by the token limit. ${message}`;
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
