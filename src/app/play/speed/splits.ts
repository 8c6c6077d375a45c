import type { GameSnapshot, PlayedMove } from 'ngx-hanoi';
import { diskCount, engineOf, reviewGame } from 'ngx-hanoi/core';

/**
 * Updates a run's splits after a move. A split is the time at which a disk reached C on top of all
 * the larger disks. The largest disk is first, and a disk that leaves again loses its split.
 */
export function splitsAfter(
  splits: readonly number[],
  { disk, to, time }: Pick<PlayedMove, 'disk' | 'to' | 'time'>,
  disks: number,
): readonly number[] {
  const place = disks - disk;
  if (place < splits.length) return splits.slice(0, place);
  return place === splits.length && to === 'C' ? [...splits, time] : splits;
}

export function splitsOf({
  puzzle,
  moves,
}: Pick<GameSnapshot, 'puzzle' | 'moves'>): readonly number[] {
  const disks = diskCount(puzzle.start);
  return reviewGame(engineOf(puzzle), moves).steps.reduce<readonly number[]>(
    (splits, { move }, index) => splitsAfter(splits, { ...move, time: moves[index].time }, disks),
    [],
  );
}
