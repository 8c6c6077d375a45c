import { computed, inject } from '@angular/core';
import { signalStore, withComputed, withState, type PartialStateUpdater } from '@ngrx/signals';
import {
  applyMove,
  classicPuzzle,
  diskCount,
  distance,
  nearestGoal,
  type Position,
  type Puzzle,
  type WinRule,
  winRuleOf,
} from 'ngx-hanoi/core';
import { HANOI_CONFIG } from './config';
import type { GamePhase, GameSnapshot } from './game-events';
import { MAX_MOVES, MIN_DISKS } from './limits';
import { MoveHistory } from './move-history';

/** The choices that make a classic tower. */
export interface Tower {
  readonly disks: number;
  readonly winRule: WinRule;
}

export interface GameState {
  readonly puzzle: Puzzle;
  readonly position: Position;
  readonly history: MoveHistory;
  /** Tells signals that `history`, which grows in place, has changed. */
  readonly moveCount: number;
  readonly phase: GamePhase;
  /** The play time up to the last pause. */
  readonly bankedTime: number;
  /** The clock's reading when play last began. */
  readonly runningSince: number;
  readonly assisted: boolean;
}

export const GameStore = signalStore(
  { protectedState: false },
  withState(() => {
    const { disks, winRule } = inject(HANOI_CONFIG);
    return { ...newGame(classicPuzzle(disks, winRule)), tower: { disks, winRule } };
  }),
  withComputed(({ puzzle, history, moveCount }) => {
    const grown = computed(() => ({ history: history(), length: moveCount() }));
    return {
      disks: computed(() => diskCount(puzzle().start)),
      minimumMoves: computed(() => {
        const { start, goals } = puzzle();
        return Number(distance(start, nearestGoal(start, goals)));
      }),
      moves: computed(() => grown().history.moves, { equal: () => false }),
      undoMove: computed(() => grown().history.undoMove),
      redoMove: computed(() => grown().history.redoMove),
    };
  }),
);

export function newGame(puzzle: Puzzle): GameState {
  return {
    puzzle,
    position: puzzle.start,
    history: new MoveHistory(),
    moveCount: 0,
    phase: 'ready',
    bankedTime: 0,
    runningSince: 0,
    assisted: false,
  };
}

export function towerOf(puzzle: Puzzle): Tower | undefined {
  const disks = diskCount(puzzle.start);
  const winRule = winRuleOf(puzzle);
  return winRule && disks >= MIN_DISKS ? { disks, winRule } : undefined;
}

export function rememberTower(state: GameState & { tower: Tower }): { tower: Tower } {
  return { tower: towerOf(state.puzzle) ?? state.tower };
}

export function stopClock(phase: 'paused' | 'won', now: number): PartialStateUpdater<GameState> {
  return ({ bankedTime, runningSince }) => ({ phase, bankedTime: bankedTime + now - runningSince });
}

/** The state that a snapshot's moves lead to. Throws unless all of them are legal. */
export function replay({ puzzle, moves, time, assisted }: GameSnapshot): GameState {
  if (moves.length > MAX_MOVES) throw new RangeError(`A game holds up to ${MAX_MOVES} moves.`);
  const state = newGame(puzzle);
  let position = puzzle.start;
  for (const [index, move] of moves.entries()) {
    const outcome = applyMove(position, move);
    if (!outcome.ok) throw new RangeError(`Move ${index + 1} is illegal.`);
    if (puzzle.goals.includes(position)) throw new RangeError(`Move ${index + 1} follows the win.`);
    state.history.add({ ...move, disk: outcome.disk });
    position = outcome.position;
  }
  const phase = puzzle.goals.includes(position) ? 'won' : 'paused';
  return { ...state, position, moveCount: moves.length, phase, bankedTime: time, assisted };
}
