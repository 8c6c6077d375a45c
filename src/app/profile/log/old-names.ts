// The storage names of earlier releases. They are apart from the migration so that it loads only
// when needed.

/** Matches the saved items that the migration moves to the log. */
export const OLD_NAME =
  /^(item-(daily|speed-runs|speed-deleted|lesson-[\w-]+)|side-daily:(game|replaced|item-started))$/;

/** The database in which 0.3 held a copy of `localStorage`. */
export const OLD_COPY = 'hanoi-copy';

/** Checks the list of databases, because opening the copy would create it. */
export async function hasOldCopy(): Promise<boolean> {
  return (await indexedDB.databases()).some(({ name }) => name === OLD_COPY);
}
