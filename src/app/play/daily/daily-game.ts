import { computed, inject, Injectable, signal } from '@angular/core';
import { GameService, HanoiSession, injectSavedItem, type GameWin } from 'ngx-hanoi';
import { puzzleId, type Puzzle } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { dailyPuzzle } from '../../shared/random-puzzles';
import { DailyResults } from '../../player/daily/daily-results';
import { addDays, dateOf, isDay, type Day } from '../../player/daily/days';
import { streakOf } from '../../player/daily/streak';
import { Today } from '../../player/daily/today';

/** The board's game and the one that Bring it back holds, with one to spare. */
const DAYS_KEPT = 3;
/** Midnight does not take a win off the board while its results may be being read. */
const WIN_STAYS_MS = 5 * 60_000;
const PlayedSchema = v.array(
  v.object({
    day: v.pipe(
      v.string(),
      v.check((day) => isDay(day)),
    ),
    isOnTime: v.boolean(),
  }),
);

export function puzzleOf(day: Day): Puzzle {
  return dailyPuzzle(dateOf(day));
}

/** Ties the Daily session to the calendar: which day is on the board, and what its win is worth. */
@Injectable()
export class DailyGame {
  private readonly game = inject(GameService);
  private readonly session = inject(HanoiSession);
  private readonly results = inject(DailyResults);
  private readonly today = inject(Today);
  /** The days last started, newest first, and whether each was started on its own date. */
  private readonly started = injectSavedItem<v.InferOutput<typeof PlayedSchema>>({
    name: 'started',
    version: 1,
    initial: [],
    parse: (value) => v.parse(PlayedSchema, value),
  });
  private readonly opened = signal<Day | undefined>(undefined);
  private wonOnTimeAt = -Infinity;

  /** The day whose puzzle is on the board. */
  readonly day = computed(() => {
    const id = puzzleId(this.game.puzzle());
    const candidates = [
      this.opened(),
      ...this.started.value().map(({ day }) => day),
      this.today.day(),
    ];
    return candidates.find((day) => day && puzzleId(puzzleOf(day)) === id);
  });
  readonly streak = computed(() => {
    const today = this.today.day();
    return today ? streakOf(this.results.byDay(), today).current : 0;
  });

  constructor() {
    this.game.events$.subscribe((event) => {
      if (event.type === 'started') this.noteStart();
      if (event.type === 'won') this.noteWin(event.win);
    });
  }

  /** Sets up a past day's puzzle or, by default, today's, unless a game is still going on. */
  async open(wanted?: Day): Promise<void> {
    await this.session.loaded;
    const today = this.today.look();
    if (!wanted && this.goesOn()) return;
    const day = wanted && wanted < today ? wanted : today;
    this.opened.set(day);
    // A game that this replaces is kept, and the snack bar says so.
    await this.session.offer(puzzleOf(day), () => Promise.resolve(true));
  }

  /** A game left from an earlier visit gives way to today's, once it can no longer count. */
  private goesOn(): boolean {
    const [day, phase] = [this.day(), this.game.phase()];
    if (!day) return false;
    if (phase === 'won') return Date.now() - this.wonOnTimeAt < WIN_STAYS_MS;
    const isPlaying = this.game.isInProgress() || phase === 'running';
    return isPlaying && (day === this.opened() || !this.isLate(day));
  }

  /** A game that was started on its day may run over midnight, but cannot wait to mend a streak. */
  private isLate(day: Day): boolean {
    const isOnTime = this.started.value().some((start) => start.day === day && start.isOnTime);
    return addDays(day, isOnTime ? 1 : 0) < this.today.look();
  }

  private noteStart(): void {
    const day = this.day();
    if (!day) return;
    const isOnTime = day >= this.today.look();
    this.started.update((days) =>
      [{ day, isOnTime }, ...days.filter((other) => other.day !== day)].slice(0, DAYS_KEPT),
    );
  }

  private noteWin({ moveCount, minimumMoves, time, assisted }: GameWin): void {
    const day = this.day();
    if (!day) return;
    const late = this.isLate(day);
    this.wonOnTimeAt = late ? -Infinity : Date.now();
    if (assisted) return;
    this.results.merge({ [day]: { moveCount, minimumMoves, time, late, at: Date.now() } });
  }
}
