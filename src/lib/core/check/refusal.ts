import type { RefusalNote } from './check-note';

/** Thrown, inside the checker only, when a text cannot be given a sure verdict. */
export class Refusal extends Error {
  readonly line?: number;

  constructor(readonly note: RefusalNote) {
    super(note.code);
    if ('line' in note) this.line = note.line;
  }
}

/** What `read` gives, or the refusal that it throws. */
export function orRefusal<Reading>(read: () => Reading): Reading | Refusal {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
