import type { Lines } from './lines';
import type { Token } from './token';
import { Tokenizer } from './tokenizer';

const SAMPLE_LINES = 200;

/** Finds peg names that no dictionary has: three words that take turns in two places of a move. */
export function findOwnNames(lines: Lines): string[] | undefined {
  const tokenizer = new Tokenizer();
  const byLength = new Map<number, Token[][]>();
  for (let line = 1; line <= Math.min(lines.count, SAMPLE_LINES); line++) {
    const text = lines.plain(line).slice(0, 2000);
    const clauses = lines.count < 6 ? [text, ...text.split(/[;.)\]]|,(?!\S)/)] : [text];
    for (const clause of clauses) {
      const words = tokenizer.cut(clause).filter(({ kind }) => kind === 'word');
      byLength.set(words.length, [...(byLength.get(words.length) ?? []), words]);
    }
  }
  for (const rows of [...byLength.values()].sort((one, other) => other.length - one.length)) {
    // A title or a total may have as many words as a move.
    for (const sample of [rows, rows.slice(1), rows.slice(0, -1), rows.slice(1, -1)]) {
      const names = sample.length >= 3 ? takingTurns(sample) : undefined;
      if (names) return names;
    }
  }
  return undefined;
}

function takingTurns(rows: readonly Token[][]): string[] | undefined {
  const varying = rows[0]
    .map((_, column) => new Set(rows.map((row) => row[column].text)))
    .filter((words) => words.size > 1);
  const names = new Set(varying.flatMap((words) => [...words]));
  return varying.length === 2 && names.size === 3 ? [...names] : undefined;
}
