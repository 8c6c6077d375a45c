import { computed, DOCUMENT, inject, Injectable, signal, type Signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { puzzleId } from 'ngx-hanoi/core';
import { fromEvent, startWith, switchMap } from 'rxjs';
import * as v from 'valibot';
import type { GameWin } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { FORMAT_VERSION, SaveStore } from '../saves/save-store';

/** The best time in milliseconds, by puzzle id. */
type Times = Readonly<Record<string, number | undefined>>;

const RecordsSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  times: v.record(v.string(), v.pipe(v.number(), v.finite(), v.minValue(0))),
});

/** Classic records are few, and are never dropped. Of the others, the newest this many are kept. */
const MAX_OTHER_RECORDS = 200;
const CLASSIC_ID = /^A+>(B+\|)?C+$/;

function withRecord(times: Times, id: string, time: number): Times {
  const entries = [...Object.entries(times).filter(([other]) => other !== id), [id, time] as const];
  const dropped = entries.filter(([each]) => !CLASSIC_ID.test(each)).slice(0, -MAX_OTHER_RECORDS);
  return Object.fromEntries(entries.filter((entry) => !dropped.includes(entry)));
}

/** The fastest unassisted win of each puzzle. */
@Injectable()
export class HanoiRecords {
  private readonly game = inject(GameService);
  private readonly store = inject(SaveStore);
  /** Only ever a copy of storage, and never written back: another tab may have erased it. */
  private readonly stored = signal<Times>({});
  private readonly unsaved = signal<Times>({});
  private readonly justSet = signal(false);

  /** The best time for the puzzle on the board, in milliseconds. */
  readonly best: Signal<number | undefined> = computed(() =>
    this.bestFor(puzzleId(this.game.puzzle())),
  );
  /** Whether the game on the board has just set its puzzle's record. */
  readonly isNew: Signal<boolean> = this.justSet.asReadonly();

  constructor() {
    const window = inject(DOCUMENT).defaultView as Window;
    this.store.opened$
      .pipe(
        switchMap(() => fromEvent<StorageEvent>(window, 'storage').pipe(startWith(null))),
        takeUntilDestroyed(),
      )
      .subscribe((event) => {
        if (!event?.key || event.key.endsWith(':records')) this.reload();
      });

    this.game.events$.subscribe((event) => {
      if (event.type === 'won') this.justSet.set(this.submit(event.win));
      if (event.type === 'reset' || event.type === 'restored') this.justSet.set(false);
      if (event.type === 'closed') this.forget();
    });
  }

  private bestFor(id: string): number | undefined {
    const best = Math.min(this.stored()[id] ?? Infinity, this.unsaved()[id] ?? Infinity);
    return best === Infinity ? undefined : best;
  }

  private submit({ puzzle, time, assisted }: GameWin): boolean {
    this.reload();
    const id = puzzleId(puzzle);
    if (assisted || time >= (this.bestFor(id) ?? Infinity)) return false;

    const times = withRecord(this.stored(), id, time);
    const isSaved = this.store.write('records', JSON.stringify({ version: FORMAT_VERSION, times }));
    if (isSaved) this.stored.set(times);
    else this.unsaved.update((unsaved) => ({ ...unsaved, [id]: time }));
    return true;
  }

  private reload(): void {
    this.stored.set(this.store.read('records', (json) => v.parse(RecordsSchema, json).times) ?? {});
  }

  private forget(): void {
    this.stored.set({});
    this.unsaved.set({});
    this.justSet.set(false);
  }
}
