import { edgeFault, noteWords, oddLine, readGap, shortened, type Gap } from './gaps';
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

/** Finds the last list that the text offers. It goes by form, and never plays a move. */
export function lastList(transcript: Transcript): MoveList {
  const model = transcript.skeletonOf(lastListed(transcript));
  const entries = entriesLike(transcript, model);
  let first = 0;
  let fault: Refusal | undefined;
  for (let index = 1; index < entries.length; index++) {
    const before = entries.get(index - 1);
    const entry = entries.get(index);
    const after = transcript.lineOf(before);
    const line = transcript.lineOf(entry);
    const { isOffered, opensLiteral, intro, cues } = transcript.skeletonOf(entry);
    const hasIntro = intro !== transcript.skeletonOf(before).intro && intro !== '' && line > after;
    const follows = line <= after + 1 || (line === after + 2 && transcript.kindOf(after + 1) === 'blank');
    const step = cues.indexOf('step');
    const restarts = step >= 0 && transcript.valueOf(entry, step) < transcript.valueOf(before, step);
    if (follows && entry === before + 1 && !isOffered && !opensLiteral && !hasIntro && !restarts) continue;
    const gap = readGap(transcript, model, after, line);
    if (hasIntro) noteWords(gap, intro);
    const relation = relate(transcript, entries, index, gap);
    if (relation === 'new') {
      [first, fault] = [index, undefined];
    } else {
      fault ??= gap.fault ?? strayOnLine(transcript, before, 1, entry) ?? strayOnLine(transcript, entry, -1, before);
      if (relation === 'unclear') fault ??= unclearBreak(line);
    }
  }
  const list = { model, length: entries.length - first, entry: (move: number) => entries.get(first + move) };
  fault ??= faultWithin(transcript, list) ?? faultAround(transcript, list);
  if (fault) throw fault;
  return list;
}

function unclearBreak(line: number): Refusal {
  const cause = `It is unclear whether line ${line} starts a new list or goes on with the one before`;
  return new Refusal(`${cause}. Keep only the moves to check, or head them "Final answer:".`, line);
}

/** An entry of the last list: one that repeats a skeleton, or is offered as the answer. */
function lastListed(transcript: Transcript): number {
  let lone = -1;
  for (let entry = transcript.length - 1; entry >= 0; entry--) {
    const skeleton = transcript.skeletonOf(entry);
    if (isInRemark(transcript, entry)) continue;
    const repeated = [1, 2].find((back) => repeats(transcript, entry, entry - back));
    // The entry before is the better model, since nothing trails it.
    if (repeated) return transcript.skeletonOf(entry - repeated).isMention ? entry : entry - repeated;
    const isSure = skeleton.hasDirection || skeleton.words.length === 0;
    const isClear = transcript.length === 1 ? isSure || skeleton.hasNamedPegs || skeleton.cues.includes('disk') : isSure;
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
    throw new Refusal(`${cause}: ${transcript.lines.quote(line)}. Write every move the same way.`, line);
  }
  throw new Refusal('No list of moves was found. Each move must name two pegs, its source and its target.');
}

/** Whether an entry is one of just two in a sentence that follows other moves. */
function isInRemark(transcript: Transcript, entry: number): boolean {
  if (!transcript.skeletonOf(entry).isInline) return false;
  const isOnLine = (other: number): boolean =>
    other >= 0 && other < transcript.length && transcript.lineOf(other) === transcript.lineOf(entry);
  const opener = isOnLine(entry - 1) ? entry - 1 : entry;
  if (opener === 0 || isOnLine(opener - 1) || isOnLine(opener + 2)) return false;
  const { isMention, label } = transcript.skeletonOf(opener);
  return isMention || (label !== '' && !transcript.skeletonOf(opener - 1).isInline);
}

function repeats(transcript: Transcript, entry: number, earlier: number): boolean {
  if (earlier < 0) return false;
  const [one, other] = [transcript.skeletonOf(entry), transcript.skeletonOf(earlier)];
  const isFar = transcript.lineOf(entry) - transcript.lineOf(earlier) > 1;
  const isLoose = (one.isMention || isFar) && one.words.join() !== other.words.join();
  if (isLoose || !isAlike(one, other)) return false;
  // Code prints "from source to target" in two places, with nothing that varies.
  const varies = one.cues.some((_, at) => transcript.valueOf(entry, at) !== transcript.valueOf(earlier, at));
  return varies || !isFar;
}

function entriesLike(transcript: Transcript, model: Skeleton): IntList {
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
  return isFirst && transcript.lineOf(entry + 1) === line && isAlike(model, transcript.skeletonOf(entry + 1));
}

/** Whether the entry at `index` goes on with the list before it or starts another. */
function relate(transcript: Transcript, entries: IntList, index: number, gap: Gap): 'same' | 'new' | 'unclear' {
  const [before, entry] = [entries.get(index - 1), entries.get(index)];
  const { cues, isOffered, opensLiteral } = transcript.skeletonOf(entry);
  const step = cues.indexOf('step');
  const stepOf = (each: number): number => transcript.valueOf(each, step);
  if (step >= 0 && stepOf(entry) === stepOf(before) + 1) return 'same';
  const restarts = step >= 0 && stepOf(entry) <= 1 && stepOf(before) > 1;
  if (step >= 0 && stepOf(entry) > 1 && (gap.offers || gap.hintsAtFreshStart)) return 'unclear';
  if (gap.offers || isOffered) return 'new';

  const source = cues.includes('from') ? 0 : Math.max(0, cues.length - 2);
  const disk = cues.indexOf('disk');
  const asFirst = (column: number): boolean =>
    transcript.valueOf(entry, column) === transcript.valueOf(entries.get(0), column);
  const isAlone =
    index + 1 === entries.length ||
    readGap(transcript, transcript.skeletonOf(entry), transcript.lineOf(entry), transcript.lineOf(entries.get(index + 1))).hasProse;
  const leavesA = transcript.skeletonOf(entry).hasNamedPegs && transcript.names[transcript.valueOf(entry, source)] === 'A';
  const opensLikeFirst = (leavesA || asFirst(source)) && (disk < 0 || transcript.valueOf(entry, disk) <= 1) && !isAlone;
  if (opensLiteral) return opensLikeFirst || gap.hasProse ? 'new' : 'unclear';
  if (gap.hintsAtFreshStart && opensLikeFirst) return 'new';
  if (gap.headsPart) return 'same';
  if (restarts && opensLikeFirst) return 'new';
  if (gap.hintsAtFreshStart && gap.hasProse) return 'unclear';
  return gap.hasProse && opensLikeFirst ? 'unclear' : 'same';
}

/** The fault of an entry that shares a line with `entry` but is not like it. */
function strayOnLine(transcript: Transcript, entry: number, step: 1 | -1, other = -1): Refusal | undefined {
  const next = entry + step;
  const line = transcript.lineOf(entry);
  if (next === other || next < 0 || next >= transcript.length) return undefined;
  if (transcript.lineOf(next) !== line) return undefined;
  return transcript.skeletonOf(next).hasDots ? shortened(line) : oddLine(transcript, line);
}

function faultWithin(transcript: Transcript, list: MoveList): Refusal | undefined {
  // Dots after every move are a style. After only some, they stand for moves.
  const opener = transcript.skeletonOf(list.entry(0));
  const dotsAreStyle = opener.hasDots && list.model.hasDots && list.length > 2;
  for (let move = 0; move < list.length; move++) {
    const entry = list.entry(move);
    const { hasDots, hasLooseEnd } = transcript.skeletonOf(entry);
    if (hasDots && !dotsAreStyle) return shortened(transcript.lineOf(entry));
    if (hasLooseEnd) return oddLine(transcript, transcript.lineOf(entry));
  }
  return undefined;
}

function faultAround(transcript: Transcript, { model, length, entry }: MoveList): Refusal | undefined {
  const [first, last] = [entry(0), entry(length - 1)];
  const [firstLine, lastLine] = [transcript.lineOf(first), transcript.lineOf(last)];
  const { isOffered, opensLiteral } = transcript.skeletonOf(first);
  const isSetApart = isOffered || opensLiteral;
  return (
    strayOnLine(transcript, last, 1) ??
    (isSetApart ? undefined : strayOnLine(transcript, first, -1) ?? edgeFault(transcript, model, firstLine, -1)) ??
    edgeFault(transcript, model, lastLine, 1) ??
    (isSetApart ? undefined : longerListBefore(transcript, model, first, length)) ??
    brokenListAfter(transcript, lastLine)
  );
}

/** A few moves in another form after a long list may be a remark on it, not a new answer. */
function longerListBefore(transcript: Transcript, model: Skeleton, first: number, length: number): Refusal | undefined {
  let last = first - 1;
  while (last > 0 && !repeats(transcript, last, last - 1)) last--;
  let run = 1;
  while (last - run >= 0 && run <= length && repeats(transcript, last - run + 1, last - run)) run++;
  if (run <= length || run < 3) return undefined;
  const line = transcript.lineOf(first);
  const gap = readGap(transcript, model, transcript.lineOf(last), line);
  const isSameForm = isAlike(model, transcript.skeletonOf(last));
  return gap.offers || isSameForm ? undefined : unclearBreak(line);
}

/** A later list that cannot be read must not leave the verdict to a draft. */
function brokenListAfter(transcript: Transcript, lastLine: number): Refusal | undefined {
  let isOffered = false;
  for (let line = lastLine + 1; line <= transcript.lines.count; line++) {
    if (transcript.kindOf(line) !== 'text') continue;
    const text = transcript.lines.plain(line).slice(0, 2000);
    isOffered ||= OFFER.test(text);
    const moves = text.match(/\b[A-C0-3] ?(?:-+>|→|=>|to) ?[A-C0-3]\b|\b[ABC]{2}\b/g)?.length ?? 0;
    if (isOffered && /[[,] ?\.\.\./.test(text)) return shortened(line);
    if (moves >= (isOffered ? 2 : 4)) return oddLine(transcript, line);
  }
  return undefined;
}
