import { plainText, tokenize } from './tokens';

/** Finds peg names that no dictionary has: words that take turns in two places of a move. */
export function findOwnNames(lines: readonly string[], pegs: number): string[] | undefined {
  const byLength = new Map<number, string[][]>();
  for (const line of lines) {
    const text = plainText(line.slice(0, 2000));
    for (const clause of lines.length < 6 ? [text, ...text.split(/[;.)\]]|,(?!\S)/)] : [text]) {
      const words = tokenize(clause).flatMap(({ kind, text }) => (kind === 'word' ? text : []));
      byLength.set(words.length, [...(byLength.get(words.length) ?? []), words]);
    }
  }
  for (const rows of [...byLength.values()].sort((one, other) => other.length - one.length)) {
    // A title or a total may have as many words as a move.
    for (const sample of [rows, rows.slice(1), rows.slice(0, -1), rows.slice(1, -1)]) {
      const names = sample.length >= 3 ? takingTurns(sample, pegs) : undefined;
      if (names) return names;
    }
  }
  return undefined;
}

function takingTurns(rows: readonly string[][], pegs: number): string[] | undefined {
  const varying = rows[0]
    .map((_, column) => new Set(rows.map((row) => row[column])))
    .filter((words) => words.size > 1);
  const names = new Set(varying.flatMap((words) => [...words]));
  return varying.length === 2 && names.size >= 3 && names.size <= pegs ? [...names] : undefined;
}
