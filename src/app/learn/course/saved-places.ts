import { Injectable } from '@angular/core';
import { injectSavedItem } from 'ngx-hanoi';
import { PEGS } from 'ngx-hanoi/core';
import * as v from 'valibot';
import { LESSON_IDS, type LessonId } from './lessons';

const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const Id = v.picklist(LESSON_IDS);
const PlaceSchema = v.object({
  /**
   * A failed test leads to `mistake`, then to `practice` from that position, then to a new test.
   */
  stage: v.picklist(['intro', 'test', 'mistake', 'practice']),
  /** How many earlier tests the pupil has seen. */
  tries: Count,
  /** How many of the moves were made before this stage. */
  earlierMoves: Count,
  moves: v.array(v.object({ from: v.picklist(PEGS), to: v.picklist(PEGS) })),
});
const PlacesSchema = v.object({ latest: v.optional(Id), places: v.record(Id, PlaceSchema) });

/** A pupil's progress within one lesson. */
export type Place = v.InferOutput<typeof PlaceSchema>;

/** Saves the pupil's progress in each lesson that has been begun but not finished. */
@Injectable({ providedIn: 'root' })
export class SavedPlaces {
  private readonly item = injectSavedItem<v.InferOutput<typeof PlacesSchema>>({
    name: 'course-places',
    version: 1,
    initial: { places: {} },
    parse: (value) => v.parse(PlacesSchema, value),
  });

  /** The lesson that was last worked on, unless it was then finished. */
  latestLesson(): LessonId | undefined {
    return this.item.latest().latest;
  }

  read(id: LessonId): Place | undefined {
    return this.item.latest().places[id];
  }

  write(id: LessonId, place: Place | undefined): void {
    this.item.update(({ places }) => ({ latest: place && id, places: { ...places, [id]: place } }));
  }
}
