import type { HanoiHelp } from 'ngx-hanoi';

/** The help that a link's `help` parameter allows, and the readouts that `hide` leaves visible. */
export interface Conditions {
  readonly help: Required<HanoiHelp>;
  readonly shows: { readonly minimum: boolean; readonly clock: boolean };
}

/** Creates the error for an unknown word in a parameter. */
export type UnknownWordError = (name: string, word: string, known: readonly string[]) => Error;

/**
 * Returns a function that says, for each known word, whether a parameter lists it. Words are
 * case-insensitive, and separated by commas or spaces.
 */
export function wordReader(
  textOf: (name: string) => string,
  refuse: UnknownWordError,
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

export function readConditions(
  textOf: (name: string) => string,
  refuse: UnknownWordError,
): Conditions {
  const wordsOf = wordReader(textOf, refuse);
  const [hints, undo, autoSolve] = wordsOf('help', ['hints', 'undo', 'auto-solve']);
  const [hidesMinimum, hidesClock] = wordsOf('hide', ['minimum', 'clock']);
  return {
    help: { hints, undo, autoSolve },
    shows: { minimum: !hidesMinimum, clock: !hidesClock },
  };
}
