import { computed, inject, Injectable } from '@angular/core';
import { GameHistory, type Reading } from '../../player/history/game-history';
import type { FinishedGame } from '../../player/history/packed-game';
import { SpeedRuns, type SpeedRun } from '../../player/speed/speed-runs';

/** A run and its game each read the date for themselves. */
const SAME_WIN_MS = 2000;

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
    const games = without(this.deleted(), reading.games);
    return { ...reading, games, count: games.length };
  }
}

/** A run's game is the nearest in time of those with its figures. */
function without(runs: readonly SpeedRun[], stored: readonly unknown[]): unknown[] {
  const games = stored as readonly (FinishedGame | null)[];
  const gone = new Set<unknown>(
    runs.flatMap(({ at, time, moveCount }) =>
      games
        .flatMap((game) => (game?.mode === 'speed' && game.time === time ? game : []))
        .filter((game) => game.moveCount === moveCount && game.at <= at + SAME_WIN_MS)
        .sort((one, other) => Math.abs(one.at - at) - Math.abs(other.at - at))
        .slice(0, 1),
    ),
  );
  return stored.filter((game) => !gone.has(game));
}
