import { pegIndex, type Peg } from '../peg';
import { MAX_CHECKED_DISKS } from './limits';
import type { ReadText } from './read-text';
import type { List } from './read/lists';
import { readStatements, type End, type Statements } from './read/statements';

/** What a text says of its own puzzle. The ends are positions, and `from` and `to` its own names. */
export interface StatedPuzzle extends Partial<Record<End | 'from' | 'to', string>> {
  readonly disks?: number;
}

/** How far above a list to look. */
const MOST_LINES = 500;

/** Reads the lines above a list whose moves use so many disks. */
export function statedPuzzle(list: List, text: ReadText, used: number): StatedPuzzle {
  const { clauses, lists, rules, ownNames } = text;
  const [{ at, from = 'A', disk = 1 }] = list.entries;
  if (list.isOfStates) {
    const places = clauses[at].state?.places.with(disk - 1, pegIndex(from as Peg)) ?? [];
    const start = places.reduce((pegs, place) => 'ABCDE'[place] + pegs, '');
    return { start, disks: start.length };
  }
  const skipped = Math.max(0, clauses[at].line.number - 1 - MOST_LINES);
  const said = readStatements(linesAbove(list, text, skipped), {
    pegs: rules?.pegs ?? 3,
    ownNames,
  });
  // What is printed after an earlier list is where that one led.
  const opening = text.isTagged ? 0 : clauses[lists[0].entries[0].at].line.number - skipped;
  const printed = (wanted: End): string | undefined =>
    said.positions.find(
      ({ position, end = 'start', line }, index) =>
        end === wanted &&
        position.length >= used &&
        (line < opening || said.positions[index].end === 'start'),
    )?.position;
  const start = printed('start');
  const disks = start?.length ?? said.disks ?? spokenCount(said.counts, used);
  const goal = printed('goal');
  return {
    disks,
    start,
    goal: goal?.length === disks ? goal : undefined,
    from: agreedPeg(said, 'start', disks ?? used),
    to: agreedPeg(said, 'goal', disks ?? used),
  };
}

/** Without those of other lists, and with the words that lead up to the first move on its line. */
function linesAbove(
  list: List,
  { lines, clauses, lists, game }: ReadText,
  skipped: number,
): string[] {
  const [{ at: first }] = list.entries;
  const { line, phrase } = clauses[first];
  const above = lines.slice(skipped, line.number - 1);
  for (const { entries } of lists.filter((other) => other.entries[0].at < first))
    for (const { at } of entries) {
      const index = clauses[at].line.number - 1 - skipped;
      if (index >= 0 && index < above.length) above[index] = '';
    }
  const leadIn = clauses
    .slice(Math.max(0, first - 20), first)
    .flatMap((each) => (each.line.number === line.number ? each.phrase.text : []));
  const label = phrase.text.slice(0, phrase.text.indexOf(':') + 1);
  return [...above, ...leadIn, label, ...(game.settings ?? [])];
}

/** Reasoning speaks of smaller towers too. Beside a larger one, that of the moves may be a part. */
function spokenCount(counts: readonly number[], used: number): number | undefined {
  const larger = counts.find((count) => count > used && count <= MAX_CHECKED_DISKS);
  if (!counts.includes(used)) return larger;
  return larger ? undefined : used;
}

/** A plan moves parts of the tower too, so trips count only if they are of all disks or agree. */
function agreedPeg({ trips }: Statements, end: End, disks: number): string | undefined {
  const firm = trips.filter((trip) => trip.isFirm && trip[end]);
  const [peg, ...others] = new Set(firm.flatMap((trip) => (trip.disks ? [] : trip[end])));
  return firm.find((trip) => trip.disks === disks)?.[end] ?? (others.length ? undefined : peg);
}
