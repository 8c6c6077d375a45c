import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import { concatMap, filter, finalize, from, map, takeWhile, tap, type Subscription } from 'rxjs';
import { judge, type Run } from './judge/judge';
import type { Language, Trial } from './run/recording';
import { Runner } from './run/runner';

export const TESTS: readonly Trial[] = [
  ...[1, 2, 3, 4, 5, 6].map((disks): Trial => ({ disks, from: 'A', to: 'C' })),
  { disks: 3, from: 'A', to: 'B' },
  { disks: 4, from: 'B', to: 'C' },
  { disks: 3, from: 'C', to: 'A' },
];

/** Runs a program on the chosen tower, and then on each test. */
@Injectable()
export class Workbench {
  private readonly runner = inject(Runner);
  private readonly runs = signal<readonly Run[]>([]);
  private readonly state = signal<'idle' | 'running' | 'stopped' | 'failed'>('idle');
  private readonly share = signal<number | undefined>(undefined);
  private subscription: Subscription | undefined;

  readonly status = this.state.asReadonly();
  /** How much of the language has arrived, while it loads. */
  readonly loaded = this.share.asReadonly();
  readonly main = computed(() => this.runs().at(0));
  /** In the order of `TESTS`. */
  readonly tests = computed(() => this.runs().slice(1));

  constructor() {
    inject(DestroyRef).onDestroy(() => this.clear());
  }

  run(language: Language, code: string, disks: number): void {
    this.clear();
    this.state.set('running');
    this.subscription = from([{ disks, from: 'A', to: 'C' } as const, ...TESTS])
      .pipe(
        concatMap((trial) =>
          this.runner.run(language, code, trial).pipe(
            tap((message) =>
              this.share.set(message.kind === 'loading' ? message.share : undefined),
            ),
            filter((message) => message.kind === 'recorded'),
            map(({ recording }) => ({ recording, run: judge(trial, recording) })),
          ),
        ),
        // A program that cannot start, or that outlasts the clock, would do so on every test.
        takeWhile(({ recording }) => recording.preface !== undefined, true),
        finalize(() => {
          this.share.set(undefined);
          // Starting again costs it nothing, and frees all that the program has left.
          if (language === 'javascript') this.runner.end(language);
        }),
      )
      .subscribe({
        next: ({ run }) => this.runs.update((runs) => [...runs, run]),
        complete: () => this.state.set('idle'),
        error: () => this.state.set('failed'),
      });
  }

  stop(): void {
    this.subscription?.unsubscribe();
    this.state.update((state) => (state === 'running' ? 'stopped' : state));
  }

  clear(): void {
    this.stop();
    this.runs.set([]);
    this.state.set('idle');
  }
}
