import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import { puzzleId, type Puzzle } from 'ngx-hanoi/core';
import { merge } from 'rxjs';
import { isReplacement, type GameWin } from '../game/game-events';
import { GameService } from '../game/game-service';
import { starsFor } from '../game/stars';
import { SaveStore } from './save-store';
import { injectFromMainGame, SIDE_GAME } from './side-game';
import {
  formatRecords,
  mergeRecords,
  parseRecords,
  type HanoiRecord,
  type HanoiRecordBook,
} from './record-book';

/** The fastest and the shortest unassisted win of each puzzle. */
@Injectable()
export class HanoiRecords {
  private readonly game = inject(GameService);
  private readonly store = inject(SaveStore);
  /** The records that a side game shares. */
  private readonly main: HanoiRecords | null = inject(SIDE_GAME, { self: true, optional: true })
    ?.ownRecords
    ? null
    : injectFromMainGame(HanoiRecords);
  /** Only ever a copy of storage, and never written back: another tab may have erased it. */
  private readonly stored = signal<HanoiRecordBook>({});
  private readonly unsaved = signal<HanoiRecordBook>({});
  private readonly lastWin = signal<{ isNew: boolean; previous?: number }>({ isNew: false });

  /** Every record, by `puzzleId`. */
  readonly all: Signal<HanoiRecordBook> =
    this.main?.all ?? computed(() => mergeRecords(this.stored(), this.unsaved()));
  /** The best time for the puzzle on the board, in milliseconds. */
  readonly best: Signal<number | undefined> = computed(
    () => this.all()[puzzleId(this.game.puzzle())]?.time,
  );
  /** Whether the game on the board has just set its puzzle's record. */
  readonly isNew: Signal<boolean> = computed(() => this.lastWin().isNew);
  /** The best time before the game on the board was won. */
  readonly previous: Signal<number | undefined> = computed(() => this.lastWin().previous);

  constructor() {
    merge(this.store.opened$, this.store.changedElsewhere$).subscribe(() => this.reload());
    this.game.events$.subscribe((event) => {
      if (event.type === 'won') this.submit(event.win);
      if (isReplacement(event)) this.lastWin.set({ isNew: false });
      if (event.type !== 'closed') return;
      this.stored.set({});
      this.unsaved.set({});
    });
  }

  /** A puzzle's record. One that has no number of moves is worth a star. */
  of(puzzle: Puzzle): (HanoiRecord & { readonly stars: number }) | undefined {
    const record = this.all()[puzzleId(puzzle)];
    if (!record) return undefined;
    const minimumMoves = Number(this.game.rulebook.engineOf(puzzle).movesLeft(puzzle.start));
    const moveCount = record.moves ?? Infinity;
    return { ...record, stars: starsFor({ moveCount, minimumMoves, assisted: false }) };
  }

  /** Takes in records from elsewhere. Of two for one puzzle, the better time and moves survive. */
  merge(records: HanoiRecordBook): void {
    if (this.main) return this.main.merge(records);
    this.unsaved.update((unsaved) => mergeRecords(unsaved, records));
    this.store.keep('records', () => this.save());
  }

  private submit({ puzzle, time, moveCount, assisted }: GameWin): void {
    (this.main ?? this).reload();
    const previous = this.best();
    this.lastWin.set({ isNew: !assisted && time < (previous ?? Infinity), previous });
    if (!assisted) this.merge({ [puzzleId(puzzle)]: { time, moves: moveCount } });
  }

  private save(): boolean {
    this.reload();
    if (!this.store.write('records', formatRecords(this.all()))) return false;
    this.unsaved.set({});
    this.reload();
    return true;
  }

  private reload(): void {
    this.stored.set(this.store.read('records', parseRecords) ?? {});
  }
}
