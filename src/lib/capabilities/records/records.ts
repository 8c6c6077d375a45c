import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import { puzzleId } from 'ngx-hanoi/core';
import { merge } from 'rxjs';
import * as v from 'valibot';
import type { GameWin } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { VERSIONS } from '../saves/formats';
import { SaveStore } from '../saves/save-store';

/** The best time in milliseconds, by puzzle id. */
type Times = Readonly<Record<string, number | undefined>>;

const RecordsSchema = v.object({
  version: v.literal(VERSIONS.records),
  times: v.record(v.string(), v.pipe(v.number(), v.finite(), v.minValue(0))),
});

/** Classic records are few, and are never dropped. Of the others, the newest this many are kept. */
const MAX_OTHER_RECORDS = 200;
const CLASSIC_ID = /^A+>(B+\|)?C+$/;

function withRecord(times: Times, id: string, time?: number): Times {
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
    merge(this.store.opened$, this.store.changedElsewhere$).subscribe(() => this.reload());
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

    this.unsaved.update((unsaved) => ({ ...unsaved, [id]: time }));
    this.store.keep('records', () => this.save());
    return true;
  }

  private save(): boolean {
    this.reload();
    const times = Object.keys(this.unsaved()).reduce(
      (all, id) => withRecord(all, id, this.bestFor(id)),
      this.stored(),
    );
    if (!this.store.write('records', JSON.stringify({ version: VERSIONS.records, times })))
      return false;
    this.stored.set(times);
    this.unsaved.set({});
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
