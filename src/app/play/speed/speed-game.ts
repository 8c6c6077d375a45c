import { computed, inject, Injectable, InjectionToken, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { GameService, HanoiPreferences, type GameWin, type PlayedMove } from 'ngx-hanoi';
import { EMPTY, interval, switchMap } from 'rxjs';
import { hasMoves, keyOf, unpackGame } from '../../profile/log/entries';
import { Wins } from '../../profile/log/wins';
import { CHALLENGE_SIDE } from '../../profile/saved-games';
import { WonBoards } from '../won-boards';
import { injectTowerRuns } from './speed-runs';
import type { Challenge } from './challenge-link';
import { gapBetween } from './run-times';
import { paceOf, paceOfMoves, type Pace } from './pace';
import { splitsAfter, splitsOf } from './splits';

/**
 * The clock's refresh interval. It is not a multiple of ten, so that the last digit changes too.
 */
const TICK_MS = 67;

export const CHALLENGE = new InjectionToken<Challenge>('CHALLENGE');

interface Rival {
  readonly time: number;
  readonly splits: readonly number[];
  readonly pace: Pace;
}

/**
 * Tracks the current run: its splits, its rival and its result. It also adds each win to the log.
 */
@Injectable()
export class SpeedGame {
  private readonly game = inject(GameService);
  private readonly wins = inject(Wins);
  private readonly hideClock = inject(HanoiPreferences).hideClock;
  private readonly splitTimes = signal<readonly number[]>([]);
  private readonly tick = toSignal(
    toObservable(this.game.phase).pipe(
      switchMap((phase) => (phase === 'running' ? interval(TICK_MS) : EMPTY)),
    ),
  );
  /** The best of the other runs, so that a new record is compared with the one that it beat. */
  private readonly bestOther = computed(
    () => this.runs()?.fastest.find((run) => run !== this.loggedRun()),
    {
      // Compare by key, because each read of the log creates new objects, and a new rival means
      // replaying its moves.
      equal: (one, other) => (one && keyOf(one)) === (other && keyOf(other)),
    },
  );

  /** The friend's run, in a challenge. */
  readonly challenge = inject(CHALLENGE, { optional: true });
  /** The play time, as of the last tick or move. */
  readonly time = computed(() => {
    this.tick();
    return this.game.snapshot().time;
  });
  /** The finished runs of the tower on the board. Absent while the log loads. */
  readonly runs = injectTowerRuns(this.game.disks);
  readonly best = computed(() => this.runs()?.fastest.at(0));
  /**
   * The log's entry for the current game, once it is won without help. The entry may be marked as
   * deleted.
   */
  readonly loggedRun = computed(() => {
    if (this.game.phase() !== 'won' || this.game.assisted()) return undefined;
    const [time, moveCount] = [this.game.history().at(-1)?.time, this.game.moveCount()];
    return this.runs()?.listed.findLast((run) => run.time === time && run.moveCount === moveCount);
  });
  /** Like `loggedRun`, but `undefined` if the run is deleted. */
  readonly countedRun = computed(() => (this.loggedRun()?.deleted ? undefined : this.loggedRun()));
  readonly rival = computed((): Rival | undefined => {
    if (this.challenge) {
      const { disks, moves, time } = this.challenge;
      return { time, splits: splitsOf(this.challenge), pace: paceOfMoves(disks, moves) };
    }
    const run = this.bestOther();
    if (!run) return undefined;
    const splits = hasMoves(run) ? splitsOf(unpackGame(run)) : (run.splits ?? []);
    return { time: run.time, splits, pace: paceOf(run) };
  });
  readonly isRecord = computed(() => !!this.countedRun() && this.countedRun() === this.best());
  readonly isClockHidden = computed(() => this.hideClock() && this.game.phase() !== 'won');
  /** The minimum number of moves, minus the moves still needed. */
  readonly headway = computed(
    () => this.game.minimumMoves() - Number(this.game.engine().movesLeft(this.game.position())),
  );
  /** How far the player is behind the rival, as of the last move. Negative means ahead. */
  readonly gap = computed(() => {
    if (this.isClockHidden() || this.game.moveCount() === 0) return undefined;
    return gapBetween(this.game.history().at(-1)?.time, this.rival()?.pace[this.headway()]);
  });
  /**
   * When each disk reached its final place, largest first, and the gap to the rival at that point.
   */
  readonly splits = computed(() =>
    (this.isClockHidden() ? [] : this.splitTimes()).map((time, place) => ({
      time,
      gap: gapBetween(time, this.rival()?.splits[place]),
    })),
  );

  constructor() {
    if (this.challenge) void inject(WonBoards).open(CHALLENGE_SIDE + this.challenge.id);
    this.game.events$.subscribe((event) => {
      if (event.type === 'moved')
        this.splitTimes.set(this.addSplits(this.splitTimes(), [event.move]));
      if (event.type === 'won') this.record(event.win);
      if (['reset', 'restored', 'closed'].includes(event.type)) {
        this.splitTimes.set(this.addSplits([], this.game.history()));
      }
    });
  }

  private addSplits(splits: readonly number[], moves: readonly PlayedMove[]): readonly number[] {
    return moves.reduce((sofar, move) => splitsAfter(sofar, move, this.game.disks()), splits);
  }

  private record(win: GameWin): void {
    // Make this run the newest, even if the system clock has been set back.
    const at = Math.max(Date.now(), (this.runs()?.listed.at(-1)?.at ?? 0) + 1);
    this.wins.add('speed', win, { at, ...(this.challenge && { challenge: this.challenge.id }) });
  }
}
