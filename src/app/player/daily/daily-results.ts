import { computed, inject, Injectable } from '@angular/core';
import { injectSavedItem } from 'ngx-hanoi';
import * as v from 'valibot';
import { DaySchema, type Day } from './days';
import { Today } from './today';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const ResultSchema = v.object({
  moveCount: Count,
  minimumMoves: Count,
  time: Count,
  /** Won after its day, so that it is no part of a streak. */
  late: v.boolean(),
  /** Won before its day, from a friend's link. It joins a streak when the day comes. */
  early: v.optional(v.boolean()),
  /** When it was won, in milliseconds since 1970. */
  at: Count,
});
export const DailyResultsSchema = v.record(DaySchema, ResultSchema);

export type DayResult = v.InferOutput<typeof ResultSchema>;
export type DayResults = Readonly<Record<Day, DayResult | undefined>>;

/** Each day's first win without help. */
@Injectable({ providedIn: 'root' })
export class DailyResults {
  private readonly today = inject(Today).day;
  private readonly saved = injectSavedItem<DayResults>({
    name: 'daily',
    version: 1,
    initial: {},
    parse: (value) => v.parse(DailyResultsSchema, value),
  });

  readonly byDay = this.saved.value;
  /** Whether today's puzzle is still to be solved. */
  readonly isWaiting = computed(() => {
    const today = this.today();
    return !!today && !this.byDay()[today];
  });

  /** Of two results for a day, one that was on time stands, and else the earlier. */
  merge(results: DayResults): void {
    this.saved.update((known) => {
      const better = Object.entries(results).filter(([day, result]) => {
        const other = known[day];
        return (
          result && (!other || (result.late === other.late ? result.at < other.at : other.late))
        );
      });
      return { ...known, ...Object.fromEntries(better) };
    });
  }
}
