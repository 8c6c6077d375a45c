import { readGap, type Gap } from './gaps';
import type { IntList } from './int-list';
import { Refusal } from './refusal';
import type { Skeleton } from './skeleton';
import type { Transcript } from './transcript';

/** Whether the entry at `index` goes on with the list before it or starts another. */
export function relate(
  transcript: Transcript,
  entries: IntList,
  index: number,
  gap: Gap,
): 'same' | 'new' | 'unclear' {
  const [before, entry] = [entries.get(index - 1), entries.get(index)];
  const { cues, isOffered, opensLiteral } = transcript.skeletonOf(entry);
  const step = cues.indexOf('step');
  const stepOf = (each: number): number => transcript.valueOf(each, step);
  if (step >= 0 && stepOf(entry) === stepOf(before) + 1) return 'same';
  const restarts = step >= 0 && stepOf(entry) <= 1 && stepOf(before) > 1;
  if (step >= 0 && stepOf(entry) > 1 && (gap.offers || gap.hintsAtFreshStart)) return 'unclear';
  if (gap.offers || isOffered) return 'new';
  // A step that comes again after a sentence is being quoted, or put right.
  if (step >= 0 && stepOf(entry) > 1 && stepOf(entry) <= stepOf(before) && gap.hasProse)
    return 'unclear';

  const source = sourceColumn(transcript.skeletonOf(entry));
  const disk = cues.indexOf('disk');
  const asFirst = (column: number): boolean =>
    transcript.valueOf(entry, column) === transcript.valueOf(entries.get(0), column);
  const isAlone =
    index + 1 === entries.length ||
    readGap(
      transcript,
      transcript.skeletonOf(entry),
      transcript.lineOf(entry),
      transcript.lineOf(entries.get(index + 1)),
    ).hasProse;
  const leavesA =
    transcript.skeletonOf(entry).hasNamedPegs &&
    transcript.names[transcript.valueOf(entry, source)] === 'A';
  const opensLikeFirst =
    (leavesA || asFirst(source)) && (disk < 0 || transcript.valueOf(entry, disk) <= 1) && !isAlone;
  if (opensLiteral) return opensLikeFirst || gap.hasProse ? 'new' : 'unclear';
  if (gap.hintsAtFreshStart && opensLikeFirst) return 'new';
  if (gap.headsPart) return 'same';
  if (restarts && opensLikeFirst) return 'new';
  if (gap.hintsAtFreshStart && gap.hasProse) return 'unclear';
  return gap.hasProse && opensLikeFirst ? 'unclear' : 'same';
}

/** Whether a blank line may part two lists: a tower's worth of moves, then an opening like theirs. */
export function beginsAgain(
  transcript: Transcript,
  entries: IntList,
  first: number,
  index: number,
): boolean {
  const length = index - first;
  if (length < 3 || (length & (length + 1)) !== 0 || index + 1 === entries.length) return false;
  const [opener, one, two] = [first, index, index + 1].map((at) => entries.get(at));
  const source = sourceColumn(transcript.skeletonOf(one));
  const leavesHome = (entry: number): boolean =>
    transcript.valueOf(entry, source) === transcript.valueOf(opener, source);
  return transcript.lineOf(two) <= transcript.lineOf(one) + 1 && leavesHome(one) && leavesHome(two);
}

function sourceColumn({ cues }: Skeleton): number {
  return cues.includes('from') ? 0 : Math.max(0, cues.length - 2);
}

export function unclearBreak(line: number): Refusal {
  const cause = `It is unclear whether line ${line} starts a new list or goes on with the one before`;
  return new Refusal(`${cause}. Keep only the moves to check, or head them "Final answer:".`, line);
}
