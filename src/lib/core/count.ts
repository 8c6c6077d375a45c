/** A number as English writes it, such as "1,023". */
export function formatCount(count: number | bigint): string {
  return count.toLocaleString('en-US');
}

/** A number with its English noun, such as "1 disk" or "1,023 moves". */
export function counted(count: number | bigint, noun: string): string {
  return `${formatCount(count)} ${noun}${new Intl.PluralRules('en').select(Number(count)) === 'one' ? '' : 's'}`;
}
