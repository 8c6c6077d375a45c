import { pegIndex, type Peg } from '../peg';
import type { Rules } from '../rule';
import type { CheckOptions } from './check-result';
import type { ReadText } from './choose-list';
import { choosePuzzle, type PuzzleChoice } from './choose-puzzle';
import { isTower, judge, type Judgement } from './judge';
import type { List } from './read/lists';
import { toMoves, type Moves } from './read/moves';
import { readStatements, type Statements } from './read/statements';

/** One list of a text, with what is said above it. */
export interface Case {
  readonly list: List;
  readonly moves: Moves;
  readonly said: Statements;
  /** Absent for the classic rules. */
  readonly rules?: Rules;
}

/** A case judged under some options. */
export interface Hearing extends Case, PuzzleChoice {
  readonly judgement: Judgement;
}

export function caseOf(list: List, { clauses, game, isMove, rules }: ReadText): Case {
  const first = list.entries[0].at;
  const { start, goal } = game;
  const said = readStatements(clauses, first, (at) => isMove[at] > 0);
  if (start !== undefined) Object.assign(said, { start, goal });
  if (list.isOfStates) {
    const [{ from = 'A', disk = 1 }] = list.entries;
    said.places = clauses[first].state?.places.with(disk - 1, pegIndex(from as Peg));
  }
  return { list, moves: toMoves(list.entries, clauses, rules?.pegs ?? 3), said, rules };
}

export function hear({ list, moves, said, rules }: Case, options: CheckOptions): Hearing {
  const choice = choosePuzzle(moves, said, options, rules);
  const heard = { list, moves, said, rules, ...choice, judgement: judge(moves, choice.puzzle) };
  const { verdict, end } = heard.judgement;
  // Under other rules the pegs are not equally far, so a tower is held only to the one that it reached.
  const isFree = rules && choice.goalFrom === 'moves' && end !== choice.puzzle.start;
  if (!isFree || verdict !== 'unfinished' || !isTower(end)) return heard;
  const puzzle = { ...choice.puzzle, goals: [end] };
  return { ...heard, puzzle, judgement: judge(moves, puzzle) };
}
