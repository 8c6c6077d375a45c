import type { Clause } from './clauses';

/** A move in the text's own terms. */
export interface Entry {
  /** Its clause's place in the transcript. */
  readonly at: number;
  readonly from?: string;
  readonly to: string;
  readonly disk?: number;
  readonly step?: number;
}

export function entryOf({ phrase: { form, numbers } }: Clause, at: number): Entry {
  const { from, to, disk, step } = form.skeleton.roles;
  return {
    at,
    from: from === undefined ? form.from : String(numbers[from]),
    to: to === undefined ? (form.to ?? '') : String(numbers[to]),
    disk: disk === undefined ? undefined : numbers[disk],
    step: step === undefined ? undefined : numbers[step],
  };
}

/** The clauses that look like moves, by their kind. */
export function entriesByKind(clauses: readonly Clause[]): Map<string, Entry[]> {
  const kinds = new Map<string, Entry[]>();
  clauses.forEach((clause, at) => {
    const { kind } = clause.phrase.form.skeleton;
    if (!kind || clause.state) return;
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind)?.push(entryOf(clause, at));
  });
  for (const [kind, numbered] of kinds) {
    const plainKind = kind.replace(/ numbered$/, '');
    const plain = kinds.get(plainKind);
    if (!plain || plain === numbered || !isOutlineOf(numbered, plain)) continue;
    const all = [...plain, ...numbered.map((entry) => ({ ...entry, step: undefined }))];
    kinds.set(
      plainKind,
      all.sort((one, other) => one.at - other.at),
    );
    kinds.delete(kind);
  }
  return kinds;
}

/** In an outline, the largest disk's move is an item of its own between two lists of bullets. */
function isOutlineOf([item, ...others]: readonly Entry[], bullets: readonly Entry[]): boolean {
  const next = bullets.findIndex(({ at }) => at > item.at);
  // A heading that only announces the next bullet is no move.
  return (
    others.length === 0 &&
    next >= 3 &&
    bullets[next - 1].at === item.at - 1 &&
    bullets[next].from !== item.from
  );
}

/** A position, or a line that comes again and again, such as a trace: it parts no moves. */
export function isBackground({ state, phrase }: Clause, moveCount: number, share = 1 / 8): boolean {
  const { skeleton, hasOmission } = phrase.form;
  return !!state || (!hasOmission && skeleton.count >= Math.max(3, moveCount * share));
}

/**
 * Drops the entries that only mention a move, such as a title. A move is worded like others near it,
 * is numbered in turn, stands between two moves, or ends a list in nearly its words.
 */
export function withoutMentions(
  all: readonly Entry[],
  clauses: readonly Clause[],
): readonly Entry[] {
  const formOf = ({ at }: Entry): Clause['phrase']['form'] => clauses[at].phrase.form;
  const { skeleton: usual } = formOf(all[0]);
  if (all.every((entry) => formOf(entry).skeleton === usual && !formOf(entry).isAside)) return all;
  const entries = all.some((entry) => !formOf(entry).isAside)
    ? all.filter((entry) => !formOf(entry).isAside)
    : all;
  const isRegular = entries.map((entry, index) => {
    const { skeleton } = formOf(entry);
    for (
      let near = Math.max(0, index - 4);
      near <= Math.min(index + 4, entries.length - 1);
      near++
    ) {
      if (near !== index && formOf(entries[near]).skeleton === skeleton) return true;
    }
    return false;
  });
  if (!isRegular.includes(true)) return entries;

  const touch = (one: Entry, other?: Entry): boolean => {
    if (!other || other.at - one.at > 6) return false;
    return clauses
      .slice(one.at + 1, other.at)
      .every((clause) => isBackground(clause, entries.length));
  };
  return entries.filter((entry, index) => {
    if (isRegular[index]) return true;
    const [before, after] = [entries[index - 1], entries[index + 1]] as (Entry | undefined)[];
    const { line, phrase } = clauses[entry.at];
    if (entry.step !== undefined)
      return before?.step === entry.step - 1 || after?.step === entry.step + 1;
    const neighbours = [
      before && touch(before, entry) && before,
      touch(entry, after) && after,
    ].filter((each) => !!each);
    if (line.isRecord || neighbours.some(({ at }) => clauses[at].line === line)) return true;
    if (/:\W*$/.test(phrase.text) || neighbours.length === 0) return false;
    const isBetween =
      neighbours.length === 2 &&
      clauses[neighbours[1].at].line.number - clauses[neighbours[0].at].line.number <= 2;
    return (
      isBetween ||
      neighbours.some((other) =>
        isWordedLike(formOf(entry).skeleton.head, formOf(other).skeleton.head, other === after),
      )
    );
  });
}

/** "Finally, move disk…" is like "Move disk…". A label is not, unless a prompt shares the first line. */
function isWordedLike(
  head: readonly string[],
  other: readonly string[],
  isFirst: boolean,
): boolean {
  const colon = other.includes(':') ? -1 : head.lastIndexOf(':');
  if (colon >= 0 && !(isFirst && (other.length > 0 || head.length > 3))) return false;
  const own = head.slice(colon + 1);
  const shared = other.filter((word) => own.includes(word)).length;
  return other.length === 0
    ? own.length === 0
    : shared > other.length / 2 && own.length <= other.length + 2;
}
