import { inject } from '@angular/core';
import { CHECK_WORDING, wordNote, type CheckNote } from 'ngx-hanoi/core';
import { defineTexts } from './texts';

/** The checker's verdicts, doubts and refusals, and the faults of files. */
export const NOTE_TEXTS = defineTexts('notes', CHECK_WORDING);

/** Words a note in the app's language. A template that calls the result follows a change of it. */
export function injectNoteWords(): (note: CheckNote) => string {
  const wording = inject(NOTE_TEXTS);
  return (note) => wordNote(note, wording());
}
