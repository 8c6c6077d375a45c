import type { HanoiHelp } from 'ngx-hanoi';

/** What a link's `help` allows, and what its `hide` leaves on show. */
export interface Conditions {
  readonly help: Required<HanoiHelp>;
  readonly shows: { readonly minimum: boolean; readonly clock: boolean };
}

/** Makes the error for a word that a parameter does not know. */
export type Refuse = (name: string, word: string, known: readonly string[]) => Error;

/** Tells which of the known words a parameter lists, in any case, with commas or spaces between. */
export function wordReader(
  textOf: (name: string) => string,
  refuse: Refuse,
): (name: string, known: readonly string[]) => boolean[] {
  return (name, known) => {
    const words: string[] =
      textOf(name)
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [];
    const unknown = words.find((word) => !known.includes(word));
    if (unknown) throw refuse(name, unknown, known);
    return known.map((word) => words.includes(word));
  };
}

export function readConditions(textOf: (name: string) => string, refuse: Refuse): Conditions {
  const wordsOf = wordReader(textOf, refuse);
  const [hints, undo, autoSolve] = wordsOf('help', ['hints', 'undo', 'auto-solve']);
  const [hidesMinimum, hidesClock] = wordsOf('hide', ['minimum', 'clock']);
  return {
    help: { hints, undo, autoSolve },
    shows: { minimum: !hidesMinimum, clock: !hidesClock },
  };
}
