import { computed, DestroyRef, inject, Injectable, untracked, type Signal } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { patchState } from '@ngrx/signals';
import {
  applyMove,
  classicPuzzle,
  topDisk,
  type Move,
  type Peg,
  type Position,
  type Puzzle,
  type WinRule,
} from 'ngx-hanoi/core';
import {
  distinctUntilChanged,
  filter,
  map,
  queueScheduler,
  shareReplay,
  startWith,
  Subject,
  switchMap,
  type Observable,
} from 'rxjs';
import { CLOCK, injectOutsideZone } from './clock';
import { checkConfig } from './config';
import type {
  Departure,
  GameEvent,
  GamePhase,
  GameSnapshot,
  GameWin,
  MoveResult,
  Refusal,
} from './game-events';
import {
  GameStore,
  newGame,
  rememberTower,
  replay,
  stopClock,
  towerOf,
  type Tower,
} from './game-store';
import { MAX_MOVES } from './limits';
import type { MoveInput, PlayedMove } from './move-history';
import { PegSelection } from './peg-selection';
import { playTimes } from './play-timer';
import { parsePuzzle, type PuzzleInput } from './playable-puzzle';

const MOVE_EVENTS: readonly GameEvent['type'][] = ['moved', 'selected', 'refused', 'assisted'];

/** One game: read-only signals, streams and commands. */
@Injectable()
export class GameService {
  private readonly now = inject(CLOCK);
  private readonly outsideZone = injectOutsideZone();
  private readonly store = new GameStore();
  private readonly events = new Subject<GameEvent>();
  private readonly movesAssistedBy = new Set<object>();
  private readonly selection = new PegSelection({
    onChange: (departure) => this.emit({ type: 'selected', departure }),
    onPair: (pair, input) => this.move(pair, input),
  });

  readonly puzzle: Signal<Puzzle> = computed(() => this.store.puzzle());
  readonly position: Signal<Position> = this.store.position;
  readonly phase: Signal<GamePhase> = this.store.phase;
  readonly disks: Signal<number> = this.store.disks;
  /** Whether the puzzle is a whole tower that goes from A to C, or to B or C. */
  readonly isClassic: Signal<boolean> = computed(() => towerOf(this.puzzle()) !== undefined);
  /** @internal The classic tower on the board, or else the last one that was. */
  readonly tower: Signal<Tower> = computed(() => this.store.tower());
  readonly winRule: Signal<WinRule> = computed(() => this.tower().winRule);
  readonly moveCount: Signal<number> = this.store.moveCount;
  /** The fewest moves that win the puzzle from its start. */
  readonly minimumMoves: Signal<number> = this.store.minimumMoves;
  /** Every move, oldest first. One array grows for a whole game: copy it to keep it. */
  readonly history: Signal<readonly PlayedMove[]> = this.store.moves;
  /** Whether the solver has helped, so that the game sets no record. */
  readonly assisted: Signal<boolean> = this.store.assisted;
  readonly canUndo: Signal<boolean> = computed(() => this.isRunning() && !!this.store.undoMove());
  readonly canRedo: Signal<boolean> = computed(() => this.isRunning() && !!this.store.redoMove());
  /** The peg that a first key or tap has chosen. */
  readonly departure: Signal<Departure | null> = this.selection.departure;

  /** Everything that commands do, in order. All streams complete when the game is destroyed. */
  readonly events$: Observable<GameEvent> = this.events.asObservable();
  readonly moves$: Observable<PlayedMove> = this.events.pipe(
    filter((event) => event.type === 'moved'),
    map(({ move }) => move),
  );
  readonly wins$: Observable<GameWin> = this.events.pipe(
    filter((event) => event.type === 'won'),
    map(({ win }) => win),
  );
  /** The departure key, then `null` when it is paired, is cleared or times out. */
  readonly keyBuffer$: Observable<Peg | null> = this.selection.keyBuffer$;
  /** The play time in milliseconds: now, at each whole second, and when the clock stops. */
  readonly timer$: Observable<number> = this.events.pipe(
    filter(({ type }) => !MOVE_EVENTS.includes(type)),
    startWith(null),
    switchMap(() => this.outsideZone(playTimes(() => this.elapsed(), this.isRunning()))),
    distinctUntilChanged(),
    takeUntilDestroyed(),
    shareReplay(1),
  );
  /** The latest value of `timer$`. */
  readonly playTime: Signal<number> = toSignal(this.timer$, { requireSync: true });

  /** @internal While set, only moves by this input are accepted. */
  reservedFor: MoveInput | undefined;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.events.complete());
  }

  /** Starts a game that is ready, or continues one that is paused. */
  start(): void {
    const phase = untracked(this.phase);
    if (phase !== 'ready' && phase !== 'paused') return;
    patchState(this.store, { phase: 'running', runningSince: this.now() });
    this.emit({ type: phase === 'ready' ? 'started' : 'continued' });
  }

  pause(): void {
    if (untracked(this.phase) !== 'running') return;
    this.clearDeparture();
    patchState(this.store, stopClock('paused', this.now()));
    this.emit({ type: 'paused' });
  }

  /** Returns to the puzzle's start, ready to play. It also opens a closed game. */
  reset(): void {
    this.load(untracked(this.puzzle));
  }

  /** Ends the game in progress and sets up a puzzle, or a classic tower: by default, the last one. */
  newGame(options: Partial<Tower> | { readonly puzzle: PuzzleInput }): void {
    if ('puzzle' in options) return this.load(parsePuzzle(options.puzzle));
    const { disks, winRule } = { ...untracked(this.tower), ...checkConfig(options) };
    this.load(classicPuzzle(disks, winRule));
  }

  /** Quits at once, and erases the game, the records and all that was saved. */
  close(): void {
    if (untracked(this.phase) === 'closed') return;
    const { disks, winRule } = untracked(this.tower);
    this.clearDeparture();
    patchState(this.store, newGame(classicPuzzle(disks, winRule)), { phase: 'closed' });
    this.emit({ type: 'closed' });
  }

  /** Makes a move, or says why not. Every way to move comes through here. */
  move(move: Move, input: MoveInput = 'api'): MoveResult {
    return untracked(() => {
      this.selection.clear();
      const obstacle = this.obstacle(input);
      if (obstacle) return this.refuse(obstacle);
      const outcome = applyMove(this.position(), move);
      if (!outcome.ok) return this.refuse(outcome.reason);

      if (this.movesAssistedBy.size > 0) this.markAssisted();
      const { disk, position } = outcome;
      const isWin = this.puzzle().goals.includes(position);
      if (isWin) patchState(this.store, stopClock('won', this.now()));
      const played = this.store.history().add({ ...move, disk, input, time: this.elapsed() });
      patchState(this.store, { position, moveCount: played.number });

      const moved: GameEvent = { type: 'moved', move: played };
      if (isWin) this.emit(moved, { type: 'won', win: this.describeWin() });
      else this.emit(moved);
      return { ok: true, move: played };
    });
  }

  /** Plays the reverse of the last move that still stands. */
  undo(): MoveResult {
    return this.retrace(untracked(this.store.undoMove), 'undo');
  }

  /** Plays the last undone move again. */
  redo(): MoveResult {
    return this.retrace(untracked(this.store.redoMove), 'redo');
  }

  /** Feeds the key buffer: a departure, then a destination. An empty peg still counts as a key. */
  pressKey(peg: Peg): void {
    untracked(() => {
      const obstacle = this.obstacle('keys');
      if (obstacle) this.refuse(obstacle);
      else this.selection.pressKey(peg);
    });
  }

  /** Chooses a departure, then a destination, with no time limit. */
  tap(peg: Peg): void {
    untracked(() => {
      const obstacle = this.obstacle('tap');
      if (obstacle) this.refuse(obstacle);
      else if (this.selection.tapped || topDisk(this.position(), peg)) this.selection.tap(peg);
      else this.move({ from: peg, to: peg }, 'tap');
    });
  }

  clearDeparture(): void {
    untracked(() => this.selection.clear());
  }

  /** Keeps this game out of the records, until it is reset. */
  markAssisted(): void {
    if (untracked(this.assisted)) return;
    patchState(this.store, { assisted: true });
    this.emit({ type: 'assisted' });
  }

  /** Makes every move mark the game as assisted, until the result is called. For help that stays in view. */
  assistMoves(): () => void {
    const helper = {};
    this.movesAssistedBy.add(helper);
    return () => this.movesAssistedBy.delete(helper);
  }

  /** The game so far. It takes constant time, so `moves` is `history` itself and grows with it. */
  snapshot(): GameSnapshot {
    return {
      puzzle: this.puzzle(),
      moves: this.history(),
      time: this.elapsed(),
      assisted: this.assisted(),
    };
  }

  /** Replaces the game with a snapshot, paused or won. If a move is illegal it throws instead. */
  restore(snapshot: GameSnapshot): void {
    const state = replay(snapshot);
    this.clearDeparture();
    patchState(this.store, state, rememberTower);
    this.emit({ type: 'restored' });
  }

  private isRunning(): boolean {
    return this.store.phase() === 'running';
  }

  private elapsed(): number {
    const running = this.isRunning() ? this.now() - this.store.runningSince() : 0;
    return Math.round(this.store.bankedTime() + running);
  }

  private load(puzzle: Puzzle): void {
    this.clearDeparture();
    patchState(this.store, newGame(puzzle), rememberTower);
    this.emit({ type: 'reset' });
  }

  /** What would stop any move by this input. */
  private obstacle(input: MoveInput): Refusal | undefined {
    const phase = this.phase();
    if (phase !== 'running') return { code: 'not-running', phase };
    if (this.reservedFor && this.reservedFor !== input) return { code: 'auto-solving' };
    return this.moveCount() >= MAX_MOVES ? { code: 'move-limit', limit: MAX_MOVES } : undefined;
  }

  private retrace(move: Move | undefined, input: 'undo' | 'redo'): MoveResult {
    if (move) return this.move(move, input);
    return this.refuse(untracked(() => this.obstacle(input)) ?? { code: `nothing-to-${input}` });
  }

  private refuse(reason: Refusal): MoveResult {
    this.emit({ type: 'refused', reason });
    return { ok: false, reason };
  }

  private describeWin(): GameWin {
    const { puzzle, time, assisted } = this.snapshot();
    const counts = { moveCount: this.moveCount(), minimumMoves: this.minimumMoves() };
    return { puzzle, time, assisted, ...counts };
  }

  /** Queued, so that all subscribers see one order even when one of them gives a command. */
  private emit(...events: GameEvent[]): void {
    untracked(() =>
      queueScheduler.schedule(() => events.forEach((event) => this.events.next(event))),
    );
  }
}
