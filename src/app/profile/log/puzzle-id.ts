import type { Puzzle } from 'ngx-hanoi/core';
import { isPuzzle } from './entry-schema';

/** The reverse of `puzzleId`. Returns `undefined` unless the text names a playable puzzle. */
export function parsePuzzleId(id: string): Puzzle | undefined {
  const parts = /^(\w+)>([\w|]+)(?:@(\d)-(\w+))?$/.exec(id);
  if (!parts) return undefined;
  const [, start, goals, pegs, rule] = parts;
  const rules = pegs && { rules: { pegs: Number(pegs), rule } };
  const puzzle = { start, goals: goals.split('|'), ...rules };
  return isPuzzle(puzzle) ? puzzle : undefined;
}
