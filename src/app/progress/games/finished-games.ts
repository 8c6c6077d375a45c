import { computed, inject, type Signal } from '@angular/core';
import { hasMoves, isWin, keyOf, union, type Win } from '../../profile/log/entries';
import { Log } from '../../profile/log/log';
import { readGames, type LogDatabase } from '../../profile/log/log-database';

export const GAMES_ON_A_PAGE = 20;

export interface GamesPage {
  /** Newest first. They are not validated, so check each with `isFinishedGame`. */
  readonly games: readonly Win[];
  /** The number of games on all pages. */
  readonly count: number;
  /** False if IndexedDB could not be read. The list then has only the games in the queue. */
  readonly isComplete: boolean;
}

/**
 * The page of finished games that comes after `skip` newer ones. Absent until the log has been
 * read.
 */
export function injectGamesPage(skip: Signal<number>): Signal<GamesPage | undefined> {
  const log = inject(Log);
  const params = computed(() => ({ first: skip(), pending: log.pending().filter(isWin) }));
  const stored = log.watch({ params, read: readPage });
  return computed(() => {
    const page = stored();
    // A database that never answers must not leave the list loading for ever.
    if (page || (page === undefined && !log.isFailing())) return page;
    const games = params().pending.filter(isListed).reverse();
    return {
      games: games.slice(skip(), skip() + GAMES_ON_A_PAGE),
      count: games.length,
      isComplete: false,
    };
  });
}

export function isListed(win: Win): boolean {
  return hasMoves(win) && !win.deleted;
}

/** Reads one page of games. It also reads every game's key, to count and order them. */
async function readPage(
  database: LogDatabase,
  { first, pending }: { first: number; pending: Win[] },
): Promise<GamesPage> {
  const store = readGames(database);
  const [all, unlisted] = (
    await Promise.all([store.getAllKeys(), store.index('unlisted').getAllKeys()])
  ).map((keys) => keys.map(([at, id]) => ({ at, id })));
  const hidden = new Set([...unlisted, ...pending.filter((win) => !isListed(win))].map(keyOf));
  const keys = union(all, pending)
    .filter((key) => !hidden.has(keyOf(key)))
    .reverse();
  const games = await Promise.all(
    keys
      .slice(first, first + GAMES_ON_A_PAGE)
      .map(async (key) => (await store.get([key.at, key.id])) ?? (key as Win)),
  );
  return { games, count: keys.length, isComplete: true };
}
