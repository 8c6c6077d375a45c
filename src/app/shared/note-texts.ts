import { inject } from '@angular/core';
import { CHECK_WORDING, wordNote, type CheckNote } from 'ngx-hanoi/core';
import { defineTexts } from './texts';

/** The texts for the checker's verdicts, doubts and refusals, and for file errors. */
export const NOTE_TEXTS = defineTexts('notes', CHECK_WORDING);

/**
 * Returns a function that turns a checker's note into text in the app's language. A template that
 * calls it updates when the language changes.
 */
export function injectNoteWords(): (note: CheckNote) => string {
  const wording = inject(NOTE_TEXTS);
  return (note) => wordNote(note, wording());
}
