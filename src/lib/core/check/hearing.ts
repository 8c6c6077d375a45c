import type { CheckOptions } from './check-result';
import type { ReadText } from './choose-list';
import { choosePuzzle, type PuzzleChoice } from './choose-puzzle';
import { judge, type Judgement } from './judge';
import type { List } from './read/lists';
import { toMoves, type Moves } from './read/moves';
import { readStatements, type Statements } from './read/statements';

/** One list of a text, with what is said above it. */
export interface Case {
  readonly list: List;
  readonly moves: Moves;
  readonly said: Statements;
}

/** A case judged under some options. */
export interface Hearing extends Case, PuzzleChoice {
  readonly judgement: Judgement;
}

export function caseOf(list: List, { clauses, positions, isMove }: ReadText): Case {
  const first = list.entries[0].at;
  const said = { ...readStatements(clauses, first, (at) => isMove[at] > 0), ...positions };
  if (list.isOfStates) {
    const [{ from, disk = 1 }] = list.entries;
    said.state = clauses[first].state?.with(disk - 1, 'ABC'.indexOf(from ?? 'A'));
  }
  return { list, moves: toMoves(list.entries, clauses), said };
}

export function hear({ list, moves, said }: Case, options: CheckOptions): Hearing {
  const choice = choosePuzzle(moves, said, options);
  return { list, moves, said, ...choice, judgement: judge(moves, choice.puzzle) };
}
