import { afterNextRender, computed, inject, Injectable, signal } from '@angular/core';
import * as v from 'valibot';
import { Drafts } from '../../shared/drafts';
import { EMPTY_SET, type PuzzleSet } from '../puzzle-set';
import { formatSet, parseSet } from '../set-link';
import { MAKE_TEXTS } from './make-texts';
import { READY_NAMES, readySet } from './ready-sets';

const DRAFT = {
  name: 'set',
  version: 1,
  schema: v.object({ query: v.string(), replaced: v.optional(v.array(v.string())) }),
};

/** The set being edited, and the user's earlier sets that it replaced. All survive a reload. */
@Injectable()
export class SetDraft {
  private readonly drafts = inject(Drafts);
  private readonly texts = inject(MAKE_TEXTS);
  private readonly current = signal(EMPTY_SET);
  /** The queries of the replaced sets, the latest first. */
  private readonly replaced = signal<string[]>([]);
  private readonly beforeRemoval = signal<PuzzleSet | undefined>(undefined);

  readonly set = this.current.asReadonly();
  readonly items = computed(() => this.set().items);
  readonly query = computed(() => formatSet(this.set()));
  readonly hasReplaced = computed(() => this.replaced().length > 0);
  /** Whether the last change removed a puzzle. */
  readonly hasRemoved = computed(() => !!this.beforeRemoval());

  constructor() {
    afterNextRender(() => {
      const { query = '', replaced = [] } = this.drafts.read(DRAFT) ?? {};
      this.current.set(setOf(query));
      this.replaced.set(replaced);
    });
  }

  change(changes: Partial<PuzzleSet>): void {
    const query = this.query();
    this.current.update((set) => ({ ...set, ...changes }));
    if (this.query() !== query) this.beforeRemoval.set(undefined);
    this.drafts.write(DRAFT, { query: this.query(), replaced: this.replaced() });
  }

  remove(index: number): void {
    const before = this.set();
    this.change({ items: before.items.filter((_, at) => at !== index) });
    this.beforeRemoval.set(before);
  }

  undoRemoval(): void {
    this.change({ ...this.beforeRemoval() });
  }

  replace(set: PuzzleSet): void {
    this.switchTo(set, [this.query(), ...this.replaced()]);
  }

  /**
   * Restores the latest replaced set. The current one goes last, so repeated calls cycle through
   * all.
   */
  bringBack(): void {
    const [latest = this.query(), ...others] = this.replaced();
    this.switchTo(setOf(latest), [...others, this.query()]);
  }

  private switchTo(set: PuzzleSet, others: readonly string[]): void {
    const ready = READY_NAMES.map((name) => readySet(name, this.texts().ready[name]));
    const notWorthSaving = [set, EMPTY_SET, ...ready].map(formatSet);
    this.replaced.set(others.filter((query) => !notWorthSaving.includes(query)));
    this.change(set);
  }
}

function setOf(query: string): PuzzleSet {
  const set = parseSet(query, { isDraft: true });
  return 'code' in set ? EMPTY_SET : set;
}
