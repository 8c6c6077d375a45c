import type { Puzzle } from 'ngx-hanoi/core';
import { readConditions, type Conditions } from '../shared/links/conditions';
import { parseLink } from '../shared/links/links';
import { parseParent } from '../shared/parent-frame';
import type { ENGLISH_EMBED } from './embed-texts';

export interface EmbedLink extends Conditions {
  readonly puzzle: Puzzle;
  /** The origin that is told of a win. */
  readonly parent?: string;
}

/** Reads a Puzzles link, with `help`, `hide` and `parent`. Throws an error that names the cause. */
export function parseEmbedLink(query: string, texts: typeof ENGLISH_EMBED): EmbedLink {
  const { puzzle, moves } = parseLink(query, texts.linkFaults);
  const parameters = new URLSearchParams(query.toLowerCase());
  const textOf = (name: string): string => {
    const [text = '', ...others] = new Set(parameters.getAll(name).map((value) => value.trim()));
    if (others.length > 0) throw new RangeError(texts.linkFaults.repeated(name));
    return text;
  };
  // In a finished game's link, that says whether the game had help.
  if (moves && /^[01]$/.test(textOf('help'))) parameters.delete('help');
  const parent = parseParent(textOf('parent'));
  if (!parent && parameters.has('parent')) throw new RangeError(texts.badParent);
  const conditions = readConditions(
    textOf,
    (name, word, known) => new RangeError(texts.badWord(name, word.slice(0, 20), known)),
  );
  return { puzzle, parent, ...conditions };
}
