import { computed, inject, Injectable, signal } from '@angular/core';
import { Router } from '@angular/router';
import { HanoiStorageArea, injectSavedItem, type GameWin } from 'ngx-hanoi';
import * as v from 'valibot';
import type { ModeName } from '../mode';
import { Notices } from '../../shared/notices';
import { addGames, deleteGames, readAllGames, readGames } from './history-database';
import { packGame, type FinishedGame } from './packed-game';

/** In characters. Games that IndexedDB refuses must not crowd the saved games out of storage. */
const ROOM_TO_WAIT = 300_000;
const KeysSchema = v.array(v.objectWithRest({ at: v.number(), id: v.string() }, v.unknown()));

export interface Reading {
  /** As they were stored: test each with `isFinishedGame`. */
  readonly games: readonly unknown[];
  /** How many games the history has. */
  readonly count: number;
  /** False if IndexedDB could not be read, so that these are only the games that wait for it. */
  readonly isWhole: boolean;
}

/**
 * The finished games. A win is saved at once, as a move is, and waits there until IndexedDB has it, so
 * that neither a reload nor a refusal loses it.
 */
@Injectable({ providedIn: 'root' })
export class GameHistory {
  private readonly notices = inject(Notices);
  private readonly router = inject(Router);
  private readonly waiting = injectSavedItem<readonly FinishedGame[]>({
    name: 'unfiled',
    version: 1,
    initial: [],
    parse: (value) => v.parse(KeysSchema, value) as unknown as FinishedGame[],
  });
  private readonly changes = signal(0);
  private readonly wasRefused = signal(false);
  private hasWarned = false;

  /** Changes whenever the games may have, here or in another tab. */
  readonly revision = computed(() => [this.changes(), this.waiting.value()]);
  /** Whether IndexedDB refused the last games that it was given. */
  readonly isFailing = this.wasRefused.asReadonly();

  constructor() {
    inject(HanoiStorageArea).erased$.subscribe(() => {
      deleteGames().catch(console.warn);
      this.noteChange(true);
    });
  }

  async record(mode: ModeName, win: GameWin): Promise<void> {
    const { moveCount, minimumMoves } = win;
    const id = Math.random().toString(36).slice(2, 10);
    const game = { at: Date.now(), id, mode, moveCount, minimumMoves, ...packGame(win) };
    this.waiting.update((earlier) => [...earlier, game]);
    await this.file();
    // Nothing interrupts Speed. Once is enough, since the Progress page goes on saying so.
    if (!this.isFailing() || this.hasWarned || mode === 'speed') return;
    this.hasWarned = true;
    this.notices.show({ kind: 'history', act: () => void this.router.navigate(['/progress']) });
  }

  /** Moves the waiting games into IndexedDB, if it takes them. */
  async file(): Promise<void> {
    const games = this.waiting.value();
    if (games.length === 0) return;
    const isStored = (await this.add(games)) !== undefined;
    // After a Close, nothing may be written.
    if (this.waiting.value().length === 0) return;
    this.waiting.update((all) => (isStored ? without(games, all) : newestThatFit(all)));
  }

  /** Stores all of the games and gives how many were new, or stores none and gives nothing. */
  async add(games: readonly FinishedGame[]): Promise<number | undefined> {
    const added = await addGames(games).catch((error: unknown) => {
      console.warn('The history cannot be stored.', error);
      return undefined;
    });
    this.noteChange(added !== undefined);
    return added;
  }

  /** Newest first. */
  async read(skip: number, take: number): Promise<Reading> {
    const waiting = [...this.waiting.value()].reverse();
    const stored = await readGames(Math.max(skip - waiting.length, 0), take).catch(() => undefined);
    // A game is in both places for a moment.
    const rest = without(waiting, stored?.games ?? []);
    const twice = (stored?.games.length ?? 0) - rest.length;
    return {
      games: [...waiting.slice(skip), ...rest].slice(0, take),
      count: waiting.length + (stored?.count ?? 0) - twice,
      isWhole: !!stored,
    };
  }

  /** Oldest first. */
  async readAll(): Promise<Reading> {
    const waiting = this.waiting.value();
    const stored = await readAllGames().catch(() => undefined);
    const games = [...without(waiting, stored ?? []), ...waiting];
    return { games, count: games.length, isWhole: !!stored };
  }

  private noteChange(isStored: boolean): void {
    this.wasRefused.set(!isStored);
    this.changes.update((count) => count + 1);
  }
}

function without(
  unwanted: readonly FinishedGame[],
  games: readonly FinishedGame[],
): FinishedGame[] {
  const keys = new Set(unwanted.map(({ at, id }) => `${at} ${id}`));
  return games.filter(({ at, id }) => !keys.has(`${at} ${id}`));
}

function newestThatFit(games: readonly FinishedGame[]): FinishedGame[] {
  let room = ROOM_TO_WAIT;
  const fits = (game: FinishedGame): boolean => {
    const size = JSON.stringify(game).length;
    if (size > room) return false;
    room -= size;
    return true;
  };
  return [...games].reverse().filter(fits).reverse();
}
