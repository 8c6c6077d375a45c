import type { Params } from '@angular/router';

/** Whether an address's query names a puzzle, rightly or not. */
export function isLink(query: Params): boolean {
  return Object.keys(query).some((name) => /^(disks|start|goal|moves|pegs|rule)$/i.test(name));
}
