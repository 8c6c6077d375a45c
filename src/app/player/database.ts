import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** A browser may leave a request to open unanswered for ever. */
const PATIENCE_MS = 8000;

/** Opens a database for one piece of work. No connection outlasts that, so none can hold up a Close. */
export async function withDatabase<Schema extends DBSchema, T>(
  name: string,
  create: (database: IDBPDatabase<Schema>) => void,
  work: (database: IDBPDatabase<Schema>) => Promise<T>,
): Promise<T> {
  const opening = openDB<Schema>(name, 1, { upgrade: create });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error('IndexedDB does not answer.')), PATIENCE_MS);
  });
  try {
    return await work(await Promise.race([opening, silence]));
  } finally {
    clearTimeout(timer);
    opening.then(
      (database) => database.close(),
      () => undefined,
    );
  }
}
