import { computed, inject, type Signal } from '@angular/core';
import { PuzzleError } from 'ngx-hanoi/core';
import { defineTexts } from '../texts';

export const FAULT_TEXTS = defineTexts('faults', {
  describe: ({ message }: PuzzleError): string => message,
});

/** Gives a function that translates a `PuzzleError`. For other errors it returns their message. */
export function injectFaultWording(): Signal<(error: unknown) => string> {
  const texts = inject(FAULT_TEXTS);
  return computed(() => {
    const { describe } = texts();
    return (error) => (error instanceof PuzzleError ? describe(error) : (error as Error).message);
  });
}
