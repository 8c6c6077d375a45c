import type { HanoiHelp } from 'ngx-hanoi';

/** What a link's `help` allows, and what its `hide` leaves on show. */
export interface Conditions {
  readonly help: Required<HanoiHelp>;
  readonly shows: { readonly minimum: boolean; readonly clock: boolean };
}

/** Makes the error for a word that a parameter does not know. */
type Refuse = (name: string, word: string, known: readonly string[]) => Error;

/** Reads `help` and `hide`: lists of words in any case, with commas or spaces between them. */
export function readConditions(textOf: (name: string) => string, refuse: Refuse): Conditions {
  const wordsOf = (name: string, known: readonly string[]): boolean[] => {
    const words: string[] =
      textOf(name)
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    const unknown = words.find((word) => !known.includes(word));
    if (unknown) throw refuse(name, unknown, known);
    return known.map((word) => words.includes(word));
  };
  const [hints, undo, autoSolve] = wordsOf('help', ['hints', 'undo', 'auto-solve']);
  const [hidesMinimum, hidesClock] = wordsOf('hide', ['minimum', 'clock']);
  return {
    help: { hints, undo, autoSolve },
    shows: { minimum: !hidesMinimum, clock: !hidesClock },
  };
}
