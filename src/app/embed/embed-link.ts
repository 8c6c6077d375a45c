import type { Puzzle } from 'ngx-hanoi/core';
import { readConditions, type Conditions } from '../shared/links/conditions';
import { parseLink } from '../shared/links/links';
import { parseParent } from '../shared/parent-frame';
import type { ENGLISH_EMBED } from './embed-texts';

export interface EmbedLink extends Conditions {
  readonly puzzle: Puzzle;
  /** The origin of the parent page, which is sent a message on a win. */
  readonly parent?: string;
}

/**
 * Parses a puzzle link with the embed's `help`, `hide` and `parent` parameters. Throws an error
 * that names the cause.
 */
export function parseEmbedLink(query: string, texts: typeof ENGLISH_EMBED): EmbedLink {
  const { puzzle, moves } = parseLink(query, texts.linkFaults);
  const parameters = new URLSearchParams(query.toLowerCase());
  const textOf = (name: string): string => {
    const [text = '', ...others] = new Set(parameters.getAll(name).map((value) => value.trim()));
    if (others.length > 0) throw new RangeError(texts.linkFaults.repeated(name));
    return text;
  };
  // In a finished game's link, `help=0` or `1` says whether it was assisted, so ignore it here.
  if (moves && /^[01]$/.test(textOf('help'))) parameters.delete('help');
  const parent = parseParent(textOf('parent'));
  if (!parent && parameters.has('parent')) throw new RangeError(texts.badParent);
  const conditions = readConditions(
    textOf,
    (name, word, known) => new RangeError(texts.badWord(name, word.slice(0, 20), known)),
  );
  return { puzzle, parent, ...conditions };
}
