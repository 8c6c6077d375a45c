import { SAMPLED_RECORDS } from '../read/records';
import type { Trial } from './trial';

/** A whole number that is no part of a date, a time or a decimal. */
const WHOLE_NUMBER = /(?<!\d|\d[.:-]|\/\d+\/)\d+(?!\d|[.:/-]\d)/g;

/** The numbers that stand in the same place in each of the first moves, and were taken for nothing. */
export function constantNumbers({ text, heard: { list, moves } }: Trial): number[] {
  const [first, ...others] = list.entries.slice(0, SAMPLED_RECORDS / 2).map(({ at }) => {
    const { line, phrase } = text.clauses[at];
    return (line.cells?.join(' ') ?? phrase.text).slice(0, 1000).match(WHOLE_NUMBER) ?? [];
  });
  if (others.length < 2 || list.isOfStates) return [];
  // Pegs that are numbers may stay the same for a few moves.
  return first
    .filter((number, slot) => others.every((row) => row[slot] === number))
    .filter((number) => others.length >= 6 || !moves.names.includes(number))
    .map(Number);
}
