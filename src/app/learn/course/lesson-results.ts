import { computed, inject, Injectable, type Signal } from '@angular/core';
import { isWin, newKey, type LessonResult } from '../../profile/log/entries';
import { Log } from '../../profile/log/log';
import type { LogDatabase } from '../../profile/log/log-database';
import { LESSONS, type Lesson, type LessonId } from './lessons';

const read = (database: LogDatabase): Promise<LessonResult[]> => database.getAll('lessons');

/** The finished lessons and their stars, calculated from the profile's log. */
@Injectable({ providedIn: 'root' })
export class LessonResults {
  private readonly log = inject(Log);
  private readonly stored = this.log.watch({ topic: 'lessons', read });

  /** Each done lesson's best stars, with 0 if it was done with no test. Undefined while loading. */
  readonly stars: Signal<ReadonlyMap<LessonId, number> | undefined> = computed(() => {
    const stored = this.stored();
    return stored === undefined ? undefined : this.bestStars(stored);
  });

  add(lesson: LessonId, stars: number): void {
    void this.log.add({ ...newKey(), lesson, stars });
  }

  /**
   * The first unfinished lesson. Unlike `stars`, this settles even if the database never answers.
   */
  async firstNotDone(): Promise<Lesson | undefined> {
    const done = this.bestStars(await this.log.read(read));
    return LESSONS.find(({ id }) => !done.has(id));
  }

  private bestStars(stored: readonly LessonResult[] | null): Map<LessonId, number> {
    const pending = this.log.pending().flatMap((entry) => (isWin(entry) ? [] : entry));
    const results = [...(stored ?? []), ...pending];
    return new Map(
      LESSONS.flatMap(({ id }) => {
        const stars = results.filter(({ lesson }) => lesson === id).map((one) => one.stars);
        return stars.length > 0 ? [[id, Math.max(...stars)] as const] : [];
      }),
    );
  }
}
