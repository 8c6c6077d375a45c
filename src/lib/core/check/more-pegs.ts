import { PEG_COUNTS } from '../rule';
import type { RefusalNote } from './check-note';
import { chooseList } from './choose-list';
import type { Hearing } from './hearing';
import { questionOf } from './question';
import { readText, type ReadText } from './read-text';
import type { Clause } from './read/clauses';
import { gapsIn } from './read/damage';
import type { List } from './read/lists';
import { toMoves } from './read/moves';
import { orRefusal, Refusal } from './refusal';

const SUSPECT: readonly RefusalNote['code'][] = [
  'no-moves',
  'strange-peg',
  'unread-move',
  'unclear-columns',
  'leap',
];
const [LINES_ABOVE, SAMPLE_LINES, SAMPLE_CHARACTERS] = [12, 80, 2000];

/**
 * Numbers, own names and printed positions show how many pegs they have only to a reader that expects
 * so many. Where a reading is suspect, this reads a part again for a wider board.
 */
export function assertNoMorePegs(
  { lines, clauses, rules }: ReadText,
  heard: Hearing | Refusal,
): void {
  if (!(heard instanceof Refusal ? SUSPECT.includes(heard.note.code) : isSuspect(heard, clauses)))
    return;
  const line = heard instanceof Refusal ? (heard.line ?? 1) : heard.moves.lineOf(0);
  const skipped = Math.max(0, line - LINES_ABOVE);
  const sample = lines
    .slice(skipped, skipped + SAMPLE_LINES)
    .map((each) => each.slice(0, SAMPLE_CHARACTERS))
    .join('\n')
    .slice(0, SAMPLE_CHARACTERS);
  const given = rules?.pegs ?? 3;
  for (const pegs of PEG_COUNTS.filter((count) => count > given)) {
    const found = orRefusal(() => {
      const text = readText(sample, { pegs }, () => undefined);
      const list = chooseList(text, questionOf({}));
      return isFuller(list, heard) && toMoves(list.entries, text.clauses, given);
    });
    if (found instanceof Refusal && found.note.code === 'more-pegs')
      throw new Refusal({ ...found.note, line: found.note.line + skipped });
  }
}

/** The wrong columns make the first move illegal, and moves such as `34` are passed over. */
function isSuspect({ list, judgement }: Hearing, clauses: readonly Clause[]): boolean {
  const isBare = (at: number): boolean => clauses[at].phrase.form.isBare && !clauses[at].state;
  return (
    !!list.isOfStates ||
    judgement.illegalMove === 1 ||
    (judgement.verdict !== 'optimal' && gapsIn(list).some(isBare))
  );
}

/** Whether the wider reading found the same list and more of it, and not some other part of the text. */
function isFuller({ entries, isOfStates }: List, heard: Hearing | Refusal): boolean {
  if (entries.length < 3 || entries.some(({ from, to }) => from === to)) return false;
  if (heard instanceof Refusal) return heard.note.code !== 'leap' || !!isOfStates;
  const { length } = heard.list.entries;
  return heard.list.isOfStates
    ? !!isOfStates && entries.length > length
    : entries.length >= Math.min(length, 5);
}
