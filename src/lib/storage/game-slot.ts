import type { GameSnapshot } from '../game/game-events';
import type { HanoiRulebook } from '../game/rulebook';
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
import type { Item, SaveStore } from './save-store';

export interface SlotChange {
  readonly items: Iterable<Item>;
  /** Call once the items are stored. Only then is anything removed. */
  readonly finish: () => void;
}

/** One game's place in storage, and what this tab knows to be in it. */
export class GameSlot {
  private head: string | null = null;
  private moves: GameSnapshot['moves'] | undefined;
  private moveCount = 0;

  constructor(
    private readonly store: SaveStore,
    private readonly name: GameSaveName,
    private readonly rulebook: HanoiRulebook,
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
      parseGame(name, head, (page) => store.text(`${name}:${page}`), this.rulebook),
    );
    this.note(store.text(name) ?? null, game?.history.moves);
    return game;
  }

  /** What it takes to store a game, or to empty the slot. */
  changeTo(game: GameSnapshot | undefined, notes: HeadNotes = {}): SlotChange {
    const { name } = this;
    const head = game ? formatHead(name, game, notes) : null;
    const isOtherGame = game?.moves !== this.moves;
    const firstPage = isOtherGame ? 0 : fullPageCount(this.moveCount);
    return {
      items: game && head ? this.itemsOf(game, firstPage, head) : [],
      finish: (): void => {
        if (isOtherGame) this.store.remove(name, game ? [name, ...this.pageNames(game)] : []);
        this.note(head ?? this.store.text(name) ?? null, game?.moves);
      },
    };
  }

  /** Notes in the stored game that later moves failed to save. */
  markOld(): void {
    const head = this.head && markOld(this.head);
    if (head && head !== this.head && this.store.write(this.name, head)) this.head = head;
  }

  /** Pages go first, so that a head never names a page that is not there. */
  private *itemsOf(game: GameSnapshot, firstPage: number, head: string): Iterable<Item> {
    for (let page = firstPage; page < fullPageCount(game.moves.length); page++) {
      yield [`${this.name}:${page}`, formatPage(game, page)];
    }
    if (head !== this.head) yield [this.name, head];
  }

  private pageNames({ moves }: GameSnapshot): string[] {
    return Array.from({ length: fullPageCount(moves.length) }, (_, page) => `${this.name}:${page}`);
  }

  private note(head: string | null, moves?: GameSnapshot['moves']): void {
    this.head = head;
    this.moves = moves;
    this.moveCount = moves?.length ?? 0;
  }
}
