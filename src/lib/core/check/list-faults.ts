import { edgeFault, oddLine, readGap, shortened } from './gaps';
import { unclearBreak } from './list-breaks';
import { repeats, type MoveList } from './list-model';
import { Refusal } from './refusal';
import { isAlike, type Skeleton } from './skeleton';
import type { Transcript } from './transcript';
import { OFFER } from './vocabulary';

const CORRECTION = /\b(?:step|move) \d+ should (?:be|read|have been)\b/i;

/** The fault of an entry that shares a line with `entry` but is not like it. */
export function strayOnLine(
  transcript: Transcript,
  entry: number,
  step: 1 | -1,
  other = -1,
): Refusal | undefined {
  const next = entry + step;
  const line = transcript.lineOf(entry);
  if (next === other || next < 0 || next >= transcript.length) return undefined;
  if (transcript.lineOf(next) !== line) return undefined;
  return transcript.skeletonOf(next).hasDots ? shortened(line) : oddLine(transcript, line);
}

export function faultWithin(transcript: Transcript, list: MoveList): Refusal | undefined {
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

export function faultAround(
  transcript: Transcript,
  { model, length, entry }: MoveList,
): Refusal | undefined {
  const [first, last] = [entry(0), entry(length - 1)];
  const [firstLine, lastLine] = [transcript.lineOf(first), transcript.lineOf(last)];
  const { isOffered, opensLiteral } = transcript.skeletonOf(first);
  const isSetApart = isOffered || opensLiteral;
  return (
    strayOnLine(transcript, last, 1) ??
    (isSetApart
      ? undefined
      : (strayOnLine(transcript, first, -1) ?? edgeFault(transcript, model, firstLine, -1))) ??
    edgeFault(transcript, model, lastLine, 1) ??
    (isSetApart ? undefined : longerListBefore(transcript, model, first, length)) ??
    brokenListAfter(transcript, lastLine)
  );
}

/** A few moves in another form after a long list may be a remark on it, not a new answer. */
function longerListBefore(
  transcript: Transcript,
  model: Skeleton,
  first: number,
  length: number,
): Refusal | undefined {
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
    const text = transcript.lines.plain(line).slice(0, 2000);
    if (CORRECTION.test(text)) {
      return new Refusal(
        `Line ${line} corrects the list before it. Put the correction into the list.`,
        line,
      );
    }
    if (transcript.kindOf(line) !== 'text') continue;
    isOffered ||= OFFER.test(text);
    const moves = text.match(/\b[A-C0-3] ?(?:-+>|→|=>|to) ?[A-C0-3]\b|\b[ABC]{2}\b/g)?.length ?? 0;
    if (isOffered && /[[,] ?\.\.\./.test(text)) return shortened(line);
    if (moves >= (isOffered ? 2 : 4)) return oddLine(transcript, line);
  }
  return undefined;
}
