import {
  applyMove,
  engineOf,
  legalMovesOn,
  reviewGame,
  seeded,
  type Move,
  type Puzzle,
} from 'ngx-hanoi/core';
import type { PuzzleSet } from '../app/sets/puzzle-set';
import { formatMoves, scoreOf } from '../app/sets/results';
import type { Outcome, Sitting } from '../app/sets/take/sitting';
import { sittingCsv } from '../app/sets/take/sitting-csv';

export function resultsOf(...who: Parameters<typeof sittingOf>): string {
  return sittingCsv(who[0], sittingOf(...who));
}

/** The sitting of a made-up participant, who solves each puzzle after a few random moves. */
export function sittingOf(
  set: PuzzleSet,
  participant: string,
  seed = 1,
  reached = set.items.length,
  recorded: Record<string, string> = {},
): Sitting {
  const random = seeded(seed);
  const trials = set.items.slice(0, reached).map(({ puzzle }) => ({
    startedAt: '2026-01-05T09:30:00.000Z',
    violations: Math.floor(random() * 2),
    pauses: 0,
    reloads: 0,
    help: [],
    outcome: play(puzzle, random),
  }));
  return {
    id: `s${seed}`,
    participant,
    kept: Object.entries(recorded),
    order: [...set.items.keys()],
    trials,
  };
}

function play(puzzle: Puzzle, random: () => number): Outcome {
  const engine = engineOf(puzzle);
  const moves: Move[] = [];
  let position = puzzle.start;
  for (let left = random() * 12; left >= 1 && position !== puzzle.goals[0]; left--) {
    const legal = legalMovesOn(engine.layout, position);
    const move = legal[Math.floor(random() * legal.length)];
    const outcome = applyMove(position, move, engine.layout);
    if (outcome.ok) position = outcome.position;
    moves.push(move);
  }
  moves.push(...engine.solve(position));
  let time = 0;
  const times = moves.map(() => (time += 1000 + Math.floor(random() * 2000)));
  return {
    ended: 'solved',
    time,
    moves: formatMoves(moves),
    times,
    ...scoreOf(reviewGame(engine, moves)),
  };
}
