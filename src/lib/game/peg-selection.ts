import { inject, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { Move, Peg } from 'ngx-hanoi/core';
import { share, Subject, type Observable } from 'rxjs';
import { injectOutsideZone } from './clock';
import { HANOI_CONFIG } from './config';
import type { Departure } from './game-events';
import { bufferKeys } from './key-buffer';

interface SelectionListener {
  readonly onChange: (departure: Departure | null) => void;
  readonly onPair: (pair: Move, input: Departure['input']) => void;
}

/** Turns two keys, or two taps, into a move. A key and a tap never pair with each other. */
export class PegSelection {
  private readonly current = signal<Departure | null>(null);
  private readonly keys$ = new Subject<Peg>();
  private readonly clear$ = new Subject<void>();

  readonly departure = this.current.asReadonly();
  readonly keyBuffer$: Observable<Peg | null> = bufferKeys({
    keys$: this.keys$,
    clear$: this.clear$,
    timeoutMs: inject(HANOI_CONFIG).keyTimeout,
    outsideZone: injectOutsideZone(),
    onPair: (pair) => this.finish(pair, 'keys'),
  }).pipe(takeUntilDestroyed(), share());

  constructor(private readonly listener: SelectionListener) {
    this.keyBuffer$.subscribe((peg) => this.set(peg && { peg, input: 'keys' }));
  }

  /** The peg that the next tap would move from. */
  get tapped(): Peg | undefined {
    const departure = this.current();
    return departure?.input === 'tap' ? departure.peg : undefined;
  }

  pressKey(peg: Peg): void {
    this.keys$.next(peg);
  }

  tap(peg: Peg): void {
    const from = this.tapped;
    if (from) return this.finish({ from, to: peg }, 'tap');
    this.clear$.next();
    this.set({ peg, input: 'tap' });
  }

  clear(): void {
    this.clear$.next();
    this.set(null);
  }

  private finish(pair: Move, input: Departure['input']): void {
    this.clear();
    if (pair.from !== pair.to) this.listener.onPair(pair, input);
  }

  private set(departure: Departure | null): void {
    if (departure === this.current()) return;
    this.current.set(departure);
    this.listener.onChange(departure);
  }
}
