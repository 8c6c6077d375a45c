import { computed, inject, Injectable } from '@angular/core';
import { HanoiStorageArea, injectSavedItem, type GamePhase } from 'ngx-hanoi';
import { dailyPuzzle, puzzleId, type Puzzle } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { ActiveMode, sideOf } from '../mode';
import { injectSavedGames } from '../saved-games';
import { DailyResults } from './daily-results';
import { addDays, dateOf, DaySchema, type Day } from './days';
import { streakOf } from './streak';
import { Today } from './today';

/** Yesterday, today and the two days that can have begun further east. */
const STARTS_KEPT = 4;
/** How far back the day of a game that was saved without one is looked for. */
const DAYS_SEARCHED = 1000;

export const DailyStartsSchema = v.array(DaySchema);
const UndatedStartsSchema = v.object({
  value: v.array(v.object({ day: DaySchema, isOnTime: v.boolean() })),
});

export function puzzleOf(day: Day): Puzzle {
  return dailyPuzzle(dateOf(day));
}

/** How each day's game stands, and what that means for the streak. */
@Injectable({ providedIn: 'root' })
export class DailyDays {
  private readonly area = inject(HanoiStorageArea);
  private readonly games = injectSavedGames();
  private readonly sessions = inject(ActiveMode).entered;
  private readonly results = inject(DailyResults).byDay;
  private readonly today = inject(Today);
  private readonly starts = injectSavedItem<readonly Day[]>({
    name: 'daily-starts',
    version: 1,
    initial: [],
    parse: (value) => v.parse(DailyStartsSchema, value),
  });

  /** The last days whose puzzle was started on its own date, or before. */
  readonly startedOnTime = this.starts.value;
  /** Yesterday, while solving its puzzle would still count. */
  readonly pending = computed(() => {
    const today = this.today.day();
    const day = today && addDays(today, -1);
    return day && this.startedOnTime().includes(day) && !this.results()[day] ? day : undefined;
  });
  readonly streak = computed(() => streakOf(this.results(), this.today.day(), this.pending()));

  constructor() {
    this.dateUndatedGames();
  }

  phaseOf(day: Day): GamePhase {
    const session = this.sessions().find(({ id }) => id.day === day);
    return (
      session?.game.phase() ?? this.games.read(sideOf({ name: 'daily', day }))?.phase ?? 'ready'
    );
  }

  /** A puzzle that was started on its day may be solved on the next, but no later. */
  isLate(day: Day): boolean {
    return addDays(day, this.startedOnTime().includes(day) ? 1 : 0) < this.today.look();
  }

  noteStart(day: Day): void {
    if (day >= this.today.look()) this.merge([day]);
  }

  merge(starts: readonly Day[]): void {
    this.starts.update((days) => [...new Set([...days, ...starts])].sort().slice(-STARTS_KEPT));
  }

  /** Version 1 of the saves and of the backup has one place for the games of all days. */
  dateUndatedGames(): void {
    const item = this.area.item({
      name: 'side-daily:item-started',
      initial: [],
      decode: (text) => v.parse(UndatedStartsSchema, JSON.parse(text)).value,
      encode: () => null,
    });
    const starts = item.latest();
    for (const slot of ['game', 'replaced'] as const) {
      const game = this.games.read('daily', slot);
      const day =
        game &&
        this.findDay(
          game.puzzle,
          starts.map(({ day }) => day),
        );
      if (!day) continue;
      const isMoved =
        game.phase === 'ready' || this.games.add(sideOf({ name: 'daily', day }), game);
      if (!isMoved) return;
      this.games.remove('daily', slot);
      // A backup does not say when its game was started.
      const isOnTime =
        starts.find((start) => start.day === day)?.isOnTime ?? game.phase !== 'ready';
      if (isOnTime) this.merge([day]);
    }
    if (starts.length > 0) item.set([]);
  }

  private findDay(puzzle: Puzzle, likely: readonly Day[]): Day | undefined {
    const tomorrow = addDays(this.today.look(), 1);
    const recent = Array.from({ length: DAYS_SEARCHED }, (_, back) => addDays(tomorrow, -back));
    return [...likely, ...recent].find((day) => puzzleId(puzzleOf(day)) === puzzleId(puzzle));
  }
}
