import { inject } from '@angular/core';
import { ActivatedRoute } from '@angular/router';

/** Reads the query of the page's address as text, with any parameter that it repeats. */
export function injectQuery(): () => string {
  const route = inject(ActivatedRoute);
  return () => {
    const query = route.snapshot.queryParamMap;
    const pairs = query.keys.flatMap((name) => query.getAll(name).map((value) => [name, value]));
    return new URLSearchParams(pairs).toString();
  };
}
