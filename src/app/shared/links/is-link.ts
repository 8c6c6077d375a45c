import type { Params } from '@angular/router';

/** Whether a query has any puzzle parameter, valid or not. */
export function isLink(query: Params): boolean {
  return Object.keys(query).some((name) => /^(disks|start|goal|moves|pegs|rule)$/i.test(name));
}
