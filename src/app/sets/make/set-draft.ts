import { afterNextRender, computed, inject, Injectable, signal } from '@angular/core';
import * as v from 'valibot';
import { Drafts } from '../../shared/drafts';
import { EMPTY_SET, type PuzzleSet } from '../puzzle-set';
import { formatSet, parseSet } from '../set-link';

const DRAFT = { name: 'set', version: 1, schema: v.object({ query: v.string() }) };

interface Loss {
  readonly kind: 'replaced' | 'removed';
  readonly before: PuzzleSet;
}

/** The set that is being made. It outlasts a reload, and its last loss can be undone. */
@Injectable()
export class SetDraft {
  private readonly drafts = inject(Drafts);
  private readonly current = signal(EMPTY_SET);
  private readonly lastLoss = signal<Loss | undefined>(undefined);

  readonly set = this.current.asReadonly();
  readonly items = computed(() => this.set().items);
  readonly query = computed(() => formatSet(this.set()));
  readonly loss = this.lastLoss.asReadonly();

  constructor() {
    afterNextRender(() => {
      const set = parseSet(this.drafts.read(DRAFT)?.query ?? '', { isDraft: true });
      if (!('code' in set)) this.current.set(set);
    });
  }

  change(changes: Partial<PuzzleSet>, loss?: Loss['kind']): void {
    const [before, query] = [this.set(), this.query()];
    this.current.set({ ...before, ...changes });
    if (this.query() === query) return;
    this.lastLoss.set(loss && query ? { kind: loss, before } : undefined);
    this.drafts.write(DRAFT, { query: this.query() });
  }

  bringBack(): void {
    this.change({ ...this.loss()?.before });
  }
}
