import type { MoveList } from './list-model';
import { Refusal } from './refusal';
import type { Transcript } from './transcript';

/** One value of every move in a list. */
export type Column = Int32Array;

export interface Columns {
  /** Absent when the moves give only a disk and its target. */
  readonly from?: Column;
  readonly to: Column;
  readonly disk?: Column;
}

/** Tells pegs, disks and step numbers apart, by the wording or else by how the values run. */
export function classifyColumns(transcript: Transcript, list: MoveList): Columns {
  const { cues } = list.model;
  const columns = cues.map(() => new Int32Array(list.length));
  for (let move = 0; move < list.length; move++) {
    const entry = list.entry(move);
    for (let at = 0; at < cues.length; at++) columns[at][move] = transcript.valueOf(entry, at);
  }
  const cued = (cue: string | undefined): Column[] => columns.filter((_, at) => cues[at] === cue);
  const line = transcript.lineOf(list.entry(0));
  const unclear = (): Refusal =>
    new Refusal(
      `It is unclear which values on line ${line} are the pegs and which is the disk: ${transcript.lines.quote(line)}.`,
      line,
    );

  let [from, to, disk] = ['from', 'to', 'disk'].map((cue) => cued(cue).at(0));
  let rest = cued(undefined);
  if (!to) {
    // "Move disk 1 3" has no number to spare for the disk.
    if (rest.length < 2) throw unclear();
    while (
      rest.length > 2 &&
      (isCounter(rest[0]) || (rest.length > 3 && list.length > 2 && isConstant(rest[0])))
    )
      rest.shift();
    if (rest.length > (disk ? 2 : 3)) rest = rest.filter((column) => !isCounter(column));
    if (rest.length < 2 || rest.length > (disk ? 2 : 3)) throw unclear();
    if (rest.length === 3) {
      const place = diskPlace(rest);
      if (place === 0 && runsLikeDisks(rest[2]) && !runsLikeDisks(rest[0])) throw unclear();
      [disk] = rest.splice(place, 1);
    }
    [from, to] = rest;
  } else if (!disk) {
    rest = rest.filter((column) => !isCounter(column) || (!from && rest.length === 1));
    if (rest.length > 1) rest = rest.filter((column) => !isConstant(column));
    if (rest.length > 1) throw unclear();
    disk = rest.at(0);
  }
  if (!from && (!disk || (cued('disk').length === 0 && list.length < 3))) throw unclear();
  return { from, to, disk };
}

/** Whether every other value is the smallest, as the disks of a solution are. */
function runsLikeDisks(column: Column): boolean {
  return (
    column.length > 2 &&
    column.every((value, move) => (move % 2 === 0 ? value === column[0] : value > column[0]))
  );
}

function isConstant(column: Column): boolean {
  return column.every((value) => value === column[0]);
}

/** Whether a column counts steps or time. Disk numbers fall back on every other move. */
function isCounter(column: Column): boolean {
  const steps = column.length - 1;
  if (steps === 0) return false;
  let [rises, falls, ones] = [0, 0, 0];
  for (let move = 1; move <= steps; move++) {
    const change = column[move] - column[move - 1];
    if (change > 0) rises++;
    if (change < 0) falls++;
    if (change === 1) ones++;
  }
  if (steps > 1 && (falls === steps ? column[0] > 3 : falls === 0 && column[steps] > 20))
    return true;
  return steps < 4 ? ones === steps : rises > 0.7 * steps;
}

/** Which of three bare numbers is the disk: the first, unless the last two cannot be pegs. */
function diskPlace(columns: readonly Column[]): number {
  const misfits = [0, 1, 2].map((place) => {
    const [one, other] = columns.filter((_, at) => at !== place);
    const outside = (low: number): number =>
      one.reduce((count, value, move) => {
        const isPegs =
          Math.min(value, other[move]) >= low && Math.max(value, other[move]) <= low + 2;
        return count + (isPegs && value !== other[move] ? 0 : 1);
      }, 0);
    return Math.min(outside(0), outside(1));
  });
  // One misfit is a fault in a move. It takes more to show that the order is another.
  if (misfits[0] < 2) return 0;
  return [2, 1].find((place) => misfits[place] === 0 || 3 * misfits[place] <= misfits[0]) ?? 0;
}
