import { noteWords, readGap } from './gaps';
import { beginsAgain, relate, unclearBreak } from './list-breaks';
import { faultAround, faultWithin, strayOnLine } from './list-faults';
import { entriesLike, lastListed, type MoveList } from './list-model';
import type { Refusal } from './refusal';
import type { Transcript } from './transcript';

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
    const follows =
      line <= after + 1 || (line === after + 2 && transcript.kindOf(after + 1) === 'blank');
    const step = cues.indexOf('step');
    const restarts =
      step >= 0 && transcript.valueOf(entry, step) < transcript.valueOf(before, step);
    if (line === after + 2 && follows && step < 0 && beginsAgain(transcript, entries, first, index))
      fault ??= unclearBreak(line);
    if (follows && entry === before + 1 && !isOffered && !opensLiteral && !hasIntro && !restarts)
      continue;
    const gap = readGap(transcript, model, after, line);
    if (hasIntro) noteWords(gap, intro);
    const relation = relate(transcript, entries, index, gap);
    if (relation === 'new') {
      [first, fault] = [index, undefined];
    } else {
      fault ??=
        gap.fault ??
        strayOnLine(transcript, before, 1, entry) ??
        strayOnLine(transcript, entry, -1, before);
      if (relation === 'unclear') fault ??= unclearBreak(line);
    }
  }
  const list = {
    model,
    length: entries.length - first,
    entry: (move: number) => entries.get(first + move),
  };
  fault ??= faultWithin(transcript, list) ?? faultAround(transcript, list);
  if (fault) throw fault;
  return list;
}
