import type { Puzzle } from 'ngx-hanoi/core';
import { formatLink } from '../../shared/links/links';

export type EmbedCode = Record<'frame' | 'element', string>;

/** The HTML that shows a puzzle in another page, from the site whose base address is `site`. */
export function formatEmbedCode(puzzle: Puzzle, site: string, title: string): EmbedCode {
  const query = formatLink({ puzzle });
  const box = 'width="640" height="400" style="max-width: 100%; border: 0"';
  const attributes = [...new URLSearchParams(query)].map(([name, value]) => `${name}="${value}"`);
  return {
    frame: `<iframe src="${new URL(`embed/${query}`, site).href}" title="${title}" ${box}></iframe>`,
    // Not a module script: a page on another site or on disk could load that only with CORS
    // headers.
    element: `<script defer src="${new URL('element/hanoi-puzzle.js', site).href}"></script>
<hanoi-puzzle ${attributes.join(' ')}></hanoi-puzzle>`,
  };
}
