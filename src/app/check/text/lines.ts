/** The same line endings as the checker's, so that line numbers agree. */
const LINE_END = /\r\n?|[\n\u2028]/;
/** Limits memory use. The checker reads fewer lines than this. */
const MOST_LINES = 2_500_000;
// A browser takes too long to lay out more than this in a text box.
const LONGEST_EDITED = 200_000;
const MOST_LINES_EDITED = 10_000;

export function linesOf(text: string): string[] {
  return text.split(LINE_END, MOST_LINES);
}

export function isEditable(text: string): boolean {
  return text.length <= LONGEST_EDITED && linesOf(text).length <= MOST_LINES_EDITED;
}
