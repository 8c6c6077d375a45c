import * as v from 'valibot';
import { VERSIONS } from './formats';

/** The best of a puzzle's unassisted wins. The two may be from different games. */
export interface HanoiRecord {
  /** In milliseconds. */
  readonly time: number;
  /** Absent if the record is from a release that kept only times. */
  readonly moves?: number;
}

/** Records by `puzzleId`, the newest last. */
export type HanoiRecordBook = Readonly<Record<string, HanoiRecord | undefined>>;

const Figures = v.record(v.string(), v.pipe(v.number(), v.finite(), v.minValue(0)));
const RecordsSchema = v.object({
  version: v.literal(VERSIONS.records),
  times: Figures,
  moves: v.optional(Figures, {}),
});

/** Towers' records are few, and are never dropped. Of the others, the newest this many are kept. */
const MAX_OTHER_RECORDS = 200;
const TOWER_ID = /^A+>(B+\|)?(C+|D+|E+)(@|$)/;

export function mergeRecords(older: HanoiRecordBook, newer: HanoiRecordBook): HanoiRecordBook {
  const merged = new Map(Object.entries(older));
  for (const [id, record] of Object.entries(newer)) {
    if (!record) continue;
    const other = merged.get(id) ?? record;
    const moves = Math.min(record.moves ?? Infinity, other.moves ?? Infinity);
    merged.delete(id);
    merged.set(id, { time: Math.min(record.time, other.time), ...(moves < Infinity && { moves }) });
  }
  return Object.fromEntries(merged);
}

export function parseRecords(json: unknown): HanoiRecordBook {
  const { times, moves } = v.parse(RecordsSchema, json);
  return Object.fromEntries(
    Object.entries(times).map(([id, time]) => [
      id,
      id in moves ? { time, moves: moves[id] } : { time },
    ]),
  );
}

export function formatRecords(records: HanoiRecordBook): string {
  const ids = Object.keys(records);
  const dropped = ids.filter((id) => !TOWER_ID.test(id)).slice(0, -MAX_OTHER_RECORDS);
  const kept = ids.filter((id) => !dropped.includes(id));
  const [times, moves] = (['time', 'moves'] as const).map((figure) =>
    Object.fromEntries(kept.map((id) => [id, records[id]?.[figure]])),
  );
  return JSON.stringify({ version: VERSIONS.records, times, moves });
}
