import { MAX_DISKS } from 'ngx-hanoi';
import * as v from 'valibot';
import { firstCall, lastStepOf } from '../calls';
import { LANGUAGES } from '../listings';

export const TABS = ['recursion', 'map', 'counter', 'compare'] as const;
export type Tab = (typeof TABS)[number];

const WholeNumber = v.pipe(v.number(), v.integer(), v.minValue(0));
const Fields = v.object({
  disks: v.pipe(WholeNumber, v.minValue(1), v.maxValue(MAX_DISKS)),
  step: WholeNumber,
  code: v.picklist(LANGUAGES),
  /** Absent for the first tab, which is the default. */
  tab: v.optional(v.picklist(TABS)),
});

/** Where a reader is in the lesson. Its fields are also the address's parameters. */
export type Place = v.InferOutput<typeof Fields>;

export const FIRST_PLACE: Place = { disks: 4, step: 0, code: 'python' };
export const PLACE_DRAFT = { name: 'learn', version: 2, schema: Fields, isMinor: true };

export function lastStep(disks: number): number {
  return lastStepOf(firstCall(disks));
}

/** Reads a place from URL parameters. A missing or invalid one has its value from `before`. */
export function parsePlace(
  params: Readonly<Partial<Record<keyof Place, unknown>>>,
  before: Place,
): { place: Place; fault?: keyof Place } {
  const place = { ...before };
  const [disks, step] = [params.disks, params.step].map((text) =>
    /^\d+$/.test(String(text)) ? Number(text) : NaN,
  );
  const code = String(params.code).toLowerCase();
  if (v.is(Fields.entries.code, code)) place.code = code;
  if (params.tab !== undefined) {
    if (!v.is(Fields.entries.tab, params.tab)) return { place, fault: 'tab' };
    place.tab = params.tab;
  }
  if (params.disks !== undefined) {
    if (!v.is(Fields.entries.disks, disks)) return { place, fault: 'disks' };
    place.disks = disks;
    place.step = 0;
  }
  if (params.step !== undefined) {
    if (!(step <= lastStep(place.disks))) return { place, fault: 'step' };
    place.step = step;
  }
  return params.code === undefined || code === place.code ? { place } : { place, fault: 'code' };
}
