import { computed, inject, type Signal } from '@angular/core';
import { PuzzleError } from 'ngx-hanoi/core';
import { defineTexts } from '../texts';

export const FAULT_TEXTS = defineTexts('faults', {
  describe: ({ message }: PuzzleError): string => message,
});

/** Words an error from reading a position, a puzzle or its moves. Any other keeps its own message. */
export function injectFaultWording(): Signal<(error: unknown) => string> {
  const texts = inject(FAULT_TEXTS);
  return computed(() => {
    const { describe } = texts();
    return (error) => (error instanceof PuzzleError ? describe(error) : (error as Error).message);
  });
}
