/** A number as English writes it, such as "1,023". */
export function formatCount(count: number | bigint): string {
  // The first use of Intl takes as long as a frame, and most counts have no need of it.
  return /^\d{1,3}$/.test(`${count}`) ? `${count}` : count.toLocaleString('en-US');
}

/** A number with its English noun, such as "1 disk" or "1,023 moves". */
export function counted(count: number | bigint, noun: string): string {
  return `${formatCount(count)} ${noun}${Number(count) === 1 ? '' : 's'}`;
}
