import type { GameSnapshot } from '../../game/game-events';
import {
  formatHead,
  formatPage,
  fullPageCount,
  markOld,
  parseGame,
  type GameSaveName,
  type HeadNotes,
  type SavedGame,
} from './game-format';
import type { SaveStore } from './save-store';

/** One game's place in storage, and what this tab knows to be in it. */
export class GameSlot {
  private head: string | null = null;
  private moves: GameSnapshot['moves'] | undefined;
  private moveCount = 0;
  private pages = 0;

  constructor(
    private readonly store: SaveStore,
    private readonly name: GameSaveName,
  ) {}

  /** Whether another tab has written or erased it. */
  get isChanged(): boolean {
    const head = this.store.text(this.name);
    return head !== undefined && head !== this.head;
  }

  /** Whether all of these moves are stored. */
  holds(moves: GameSnapshot['moves']): boolean {
    return moves === this.moves && moves.length === this.moveCount;
  }

  read(): SavedGame | undefined {
    const { store, name } = this;
    const game = store.read(name, (head) =>
      parseGame(name, head, (page) => store.text(`${name}:${page}`)),
    );
    this.note(store.text(name) ?? null, game?.history.moves);
    return game;
  }

  /** Stores a game, or empties the slot. Gives whether it succeeded. */
  write(game: GameSnapshot | undefined, notes: HeadNotes = {}): boolean {
    if (game?.moves !== this.moves) {
      this.store.remove(this.name);
      this.note(this.store.text(this.name) ?? null, game?.moves, 0);
    }
    if (!game) return true;

    if (this.writePages(game) && this.writeHead(formatHead(this.name, game, notes))) {
      this.moveCount = game.moves.length;
      return true;
    }
    if (this.head !== null && !this.holds(game.moves)) this.writeHead(markOld(this.head));
    return false;
  }

  /** Pages go first, so that a head never names a page that is not there. */
  private writePages(game: GameSnapshot): boolean {
    for (; this.pages < fullPageCount(game.moves.length); this.pages++) {
      if (!this.store.write(`${this.name}:${this.pages}`, formatPage(game, this.pages)))
        return false;
    }
    return true;
  }

  private writeHead(head: string): boolean {
    if (head !== this.head && !this.store.write(this.name, head)) return false;
    this.head = head;
    return true;
  }

  private note(
    head: string | null,
    moves?: GameSnapshot['moves'],
    stored = moves?.length ?? 0,
  ): void {
    this.head = head;
    this.moves = moves;
    this.moveCount = stored;
    this.pages = fullPageCount(stored);
  }
}
