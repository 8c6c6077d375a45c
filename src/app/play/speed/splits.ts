import type { PlayedMove } from 'ngx-hanoi';

/**
 * A tower's splits after one more move: when each disk reached home, the largest first. A disk is
 * home once it is on C with all the larger ones, and loses its split if it leaves again.
 */
export function splitsAfter(
  splits: readonly number[],
  { disk, to, time }: PlayedMove,
  disks: number,
): readonly number[] {
  const place = disks - disk;
  if (place < splits.length) return splits.slice(0, place);
  return place === splits.length && to === 'C' ? [...splits, time] : splits;
}
