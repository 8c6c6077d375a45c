import { computed, effect, Injectable, signal } from '@angular/core';
import { Job } from '../../shared/jobs/job';
import { gather } from './gather';
import { joinReadings, type Reading } from './read-files';

const NOTHING: Reading = { sittings: [], omissions: [] };

/** The files that have been dropped. They outlast a change of page, but not a reload. */
@Injectable({ providedIn: 'root' })
export class Collection {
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
      if (added) this.reading.update((earlier) => joinReadings([earlier, added]));
    });
  }

  add(files: readonly File[]): void {
    const isReading = this.job.progress() !== undefined;
    this.pending = isReading ? [...this.pending, ...files] : files;
    this.job.run(this.pending);
  }

  clear(): void {
    this.job.cancel();
    this.reading.set(NOTHING);
    this.setKey.set(undefined);
  }
}
