import { computed, inject, Injectable } from '@angular/core';
import { GameHistory, type Reading } from '../../player/history/game-history';
import type { FinishedGame } from '../../player/history/packed-game';
import { SpeedRuns, type SpeedRun } from '../../player/speed/speed-runs';

/** The history without Speed's deleted runs. Their games stay stored, so that a run can come back whole. */
@Injectable({ providedIn: 'root' })
export class ListedGames {
  private readonly history = inject(GameHistory);
  private readonly deleted = inject(SpeedRuns).deleted;

  readonly revision = computed(() => [this.history.revision(), this.deleted()]);

  /** Newest first. */
  async read(skip: number, take: number): Promise<Reading> {
    const deleted = this.deleted();
    if (deleted.length === 0) return this.history.read(skip, take);
    const { games, count, isWhole } = await this.history.read(0, skip + take + deleted.length);
    const listed = without(deleted, games);
    return {
      games: listed.slice(skip, skip + take),
      count: games.length < count ? count - deleted.length : listed.length,
      isWhole,
    };
  }

  /** Oldest first. */
  async readAll(): Promise<Reading> {
    const reading = await this.history.readAll();
    const games = without(this.deleted(), reading.games.toReversed()).reverse();
    return { ...reading, games, count: games.length };
  }
}

/** A run's game is the last one with its figures that was won by then. */
function without(runs: readonly SpeedRun[], newestFirst: readonly unknown[]): unknown[] {
  const games = newestFirst as readonly (Partial<FinishedGame> | null)[];
  const gone = new Set(
    runs.map(({ at, time, moveCount }) =>
      games.findIndex(
        (game) =>
          game?.mode === 'speed' &&
          game.time === time &&
          game.moveCount === moveCount &&
          Number(game.at) <= at,
      ),
    ),
  );
  return games.filter((_, index) => !gone.has(index));
}
