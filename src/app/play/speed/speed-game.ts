import { computed, inject, Injectable, signal } from '@angular/core';
import { GameService, HanoiPreferences, type GameWin, type PlayedMove } from 'ngx-hanoi';
import { gapBetween } from '../../player/speed/run-times';
import { fastestFirst, SpeedRuns } from '../../player/speed/speed-runs';
import { splitsAfter } from './splits';

/** Follows the run on the board: its splits, the run that it races, and what its win is worth. */
@Injectable()
export class SpeedGame {
  private readonly game = inject(GameService);
  private readonly saved = inject(SpeedRuns);
  private readonly hideClock = inject(HanoiPreferences).hideClock;
  private readonly reached = signal<readonly number[]>([]);

  /** The finished runs of the tower on the board, oldest first. */
  readonly runs = computed(() => this.saved.of(this.game.disks()));
  readonly best = computed(() => fastestFirst(this.runs()).at(0));
  /** The run on the board, once it is won and counted. */
  readonly finished = computed(() => {
    if (this.game.phase() !== 'won' || this.game.assisted()) return undefined;
    return this.runs()
      .filter(({ splits }) => splits.every((time, place) => time === this.reached()[place]))
      .at(-1);
  });
  /** The best of the other runs, so that a new record is compared with the one that it beat. */
  readonly rival = computed(() => fastestFirst(this.runs()).find((run) => run !== this.finished()));
  readonly isRecord = computed(() => !!this.finished() && this.finished() === this.best());
  readonly isClockHidden = computed(() => this.hideClock() && this.game.phase() !== 'won');
  /** When each disk reached home, the largest first, and how far behind the rival that was. */
  readonly splits = computed(() =>
    (this.isClockHidden() ? [] : this.reached()).map((time, place) => ({
      time,
      gap: gapBetween(time, this.rival()?.splits[place]),
    })),
  );

  constructor() {
    this.game.events$.subscribe((event) => {
      if (event.type === 'moved') this.reached.set(this.follow(this.reached(), [event.move]));
      if (event.type === 'won') this.count(event.win);
      if (['reset', 'restored', 'closed'].includes(event.type)) {
        this.reached.set(this.follow([], this.game.history()));
      }
    });
  }

  private follow(splits: readonly number[], moves: readonly PlayedMove[]): readonly number[] {
    return moves.reduce((sofar, move) => splitsAfter(sofar, move, this.game.disks()), splits);
  }

  private count({ time, moveCount, assisted }: GameWin): void {
    const splits = [...this.reached()];
    if (!assisted) this.saved.add({ disks: splits.length, time, moveCount, splits });
  }
}
