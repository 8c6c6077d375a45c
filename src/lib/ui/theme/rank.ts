/** A disk's relative size, from 0 for the smallest to 1 for the largest. */
export function rankOf(disk: number, disks: number): number {
  return disks > 1 ? (disk - 1) / (disks - 1) : 1;
}
