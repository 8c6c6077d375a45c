import { computed, effect, inject, Injectable, signal } from '@angular/core';
import { HanoiStorageArea } from 'ngx-hanoi';
import * as v from 'valibot';
import { Drafts, type DraftFormat } from '../../shared/drafts';
import { Job } from '../../shared/jobs/job';
import { gather } from './gather';
import { joinReadings, type Reading } from './read-files';

const NOTHING: Reading = { sittings: [], omissions: [] };
const DRAFT: DraftFormat<{ files: File[] }> = {
  name: 'collect',
  version: 1,
  schema: v.object({ files: v.array(v.file()) }),
};

/**
 * The results read from the dropped files. They survive a change of page. They are lost on a
 * reload, so the browser asks first.
 */
@Injectable({ providedIn: 'root' })
export class Collection {
  private readonly drafts = inject(Drafts);
  private readonly reading = signal(NOTHING);
  private pending: readonly File[] = [];

  readonly job = new Job<readonly File[], Reading>(
    () => new Worker(new URL('./collect.worker', import.meta.url), { type: 'module' }),
  );
  readonly setKey = signal<string | undefined>(undefined);
  readonly gathering = computed(() => gather(this.reading(), this.setKey()));
  readonly isEmpty = computed(() => this.reading() === NOTHING);

  constructor() {
    effect(() => {
      const added = this.job.result();
      if (!added) return;
      this.reading.update((earlier) => joinReadings([earlier, added]));
      this.drafts.write(DRAFT, { files: [...this.pending] });
    });
    inject(HanoiStorageArea).erased$.subscribe(() => this.clear());
  }

  add(files: readonly File[]): void {
    const isReading = this.job.progress() !== undefined;
    this.pending = isReading ? [...this.pending, ...files] : files;
    this.job.run(this.pending);
  }

  clear(): void {
    this.job.cancel();
    this.drafts.discard(DRAFT);
    this.reading.set(NOTHING);
    this.setKey.set(undefined);
  }
}
