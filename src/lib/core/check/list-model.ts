import { IntList } from './int-list';
import { Refusal } from './refusal';
import { isAlike, type Skeleton } from './skeleton';
import type { Transcript } from './transcript';
import { OFFER } from './vocabulary';

/** The entries of a transcript that make up one list of moves. */
export interface MoveList {
  readonly model: Skeleton;
  readonly length: number;
  readonly entry: (move: number) => number;
}

/** An entry of the last list: one that repeats a skeleton, or is offered as the answer. */
export function lastListed(transcript: Transcript): number {
  let lone = -1;
  for (let entry = transcript.length - 1; entry >= 0; entry--) {
    const skeleton = transcript.skeletonOf(entry);
    if (isInRemark(transcript, entry)) continue;
    const repeated = [1, 2].find((back) => repeats(transcript, entry, entry - back));
    // The entry before is the better model, since nothing trails it.
    if (repeated) {
      const { isMention, intro } = transcript.skeletonOf(entry - repeated);
      return isMention || intro ? entry : entry - repeated;
    }
    const isSure = skeleton.hasDirection || skeleton.words.length === 0;
    const isClear =
      transcript.length === 1
        ? isSure || skeleton.hasNamedPegs || skeleton.cues.includes('disk')
        : isSure;
    if (skeleton.isMention || skeleton.words.length > 8 || !isClear) continue;
    const lineBefore = transcript.lines.written(Math.max(1, transcript.lineOf(entry) - 1));
    const isOffered = skeleton.isOffered || (OFFER.test(lineBefore) && lineBefore.length < 40);
    if (isOffered && skeleton.words.length <= 4 && transcript.lineOf(entry) > 1) return entry;
    if (lone < 0) lone = entry;
  }
  if (lone >= 0 && transcript.length === 1) return lone;
  if (lone >= 0) {
    const line = transcript.lineOf(lone);
    const cause = `Line ${line} seems to hold a move, but no other line is written like it`;
    throw new Refusal(
      `${cause}: ${transcript.lines.quote(line)}. Write every move the same way.`,
      line,
    );
  }
  throw new Refusal(
    'No list of moves was found. Each move must name two pegs, its source and its target.',
  );
}

/** Whether an entry is one of just two in a sentence that follows other moves. */
function isInRemark(transcript: Transcript, entry: number): boolean {
  if (!transcript.skeletonOf(entry).isInline) return false;
  const isOnLine = (other: number): boolean =>
    other >= 0 &&
    other < transcript.length &&
    transcript.lineOf(other) === transcript.lineOf(entry);
  const opener = isOnLine(entry - 1) ? entry - 1 : entry;
  if (opener === 0 || isOnLine(opener - 1) || isOnLine(opener + 2)) return false;
  const { isMention, label } = transcript.skeletonOf(opener);
  return isMention || (label !== '' && !transcript.skeletonOf(opener - 1).isInline);
}

export function repeats(transcript: Transcript, entry: number, earlier: number): boolean {
  if (earlier < 0) return false;
  const [one, other] = [transcript.skeletonOf(entry), transcript.skeletonOf(earlier)];
  const isFar = transcript.lineOf(entry) - transcript.lineOf(earlier) > 1;
  const isLoose = (one.isMention || isFar) && one.words.join() !== other.words.join();
  const sharesLine =
    transcript.lineOf(entry) === transcript.lineOf(earlier) && one.layout === other.layout;
  if (isLoose || !(isAlike(one, other) || (sharesLine && other.intro))) return false;
  // Code prints "from source to target" in two places, with nothing that varies.
  const varies = one.cues.some(
    (_, at) => transcript.valueOf(entry, at) !== transcript.valueOf(earlier, at),
  );
  return varies || !isFar;
}

export function entriesLike(transcript: Transcript, model: Skeleton): IntList {
  const entries = new IntList();
  const verdicts = new Map<Skeleton, boolean>();
  for (let entry = 0; entry < transcript.length; entry++) {
    const skeleton = transcript.skeletonOf(entry);
    if (!verdicts.has(skeleton)) verdicts.set(skeleton, isAlike(model, skeleton));
    const fits = verdicts.get(skeleton) || leadsLine(transcript, model, entry);
    if (fits && !isInRemark(transcript, entry)) entries.push(entry);
  }
  return entries;
}

/** The first move of a line of moves may follow any introduction. */
function leadsLine(transcript: Transcript, model: Skeleton, entry: number): boolean {
  const { isInline, isOffered, layout } = transcript.skeletonOf(entry);
  const line = transcript.lineOf(entry);
  if (!isInline || layout !== model.layout || entry + 1 === transcript.length) return false;
  const isFirst = isOffered || entry === 0 || transcript.lineOf(entry - 1) < line;
  return (
    isFirst &&
    transcript.lineOf(entry + 1) === line &&
    isAlike(model, transcript.skeletonOf(entry + 1))
  );
}
