import { wordNote, type FileNote } from 'ngx-hanoi/core';

/** A file cannot be read. The message tells its user why in English, and the note in any language. */
export class InputError extends Error {
  override readonly name: string = 'InputError';

  constructor(
    readonly note: FileNote,
    options?: ErrorOptions,
  ) {
    super(wordNote(note), options);
  }
}
