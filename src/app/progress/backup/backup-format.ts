import { AUTO_SOLVE_SPEEDS, MAX_DISKS, MIN_DISKS } from 'ngx-hanoi';
import { decodeText } from 'ngx-hanoi/batch';
import * as v from 'valibot';
import { DailyStartsSchema } from '../../profile/daily-starts';
import { SpeedKeysSchema } from '../../play/speed/speed-keys';
import { LANGUAGE_CODES } from '../../shared/language';
import { THEMES } from '../../profile/theme';
import { OldDailySchema, OldRunsSchema } from '../../profile/log/migration';
import {
  WinWithoutMovesSchema,
  FinishedGameSchema,
  LessonResultSchema,
  UnfinishedGameSchema,
} from '../../profile/log/entry-schema';
import { parsePuzzleId } from '../../profile/log/puzzle-id';

export const BACKUP_HEAD = { format: 'ngx-hanoi-backup', version: 3 } as const;

/** A browser cannot hold a larger file in one string. */
const MAX_MB = 500;

const between = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(least), v.maxValue(most));
const Amount = between(0, Number.MAX_SAFE_INTEGER);

/**
 * Matches the saved items that have no field of their own in the file. They are copied to `items`
 * unchanged, so that a new item is backed up without a change to this file.
 */
export const OTHER_ITEM =
  /^(side-[\w-]+:(settings|records|item-[\w-]+)|item-(?!(daily|daily-starts|speed-runs|speed-deleted|speed-keys|unfiled)$)[\w-]+)$/;

/** Unfinished games, keyed by side game name. The main game's key is `classic`. */
const SavesSchema = v.pipe(
  v.record(
    v.pipe(v.string(), v.regex(/^(classic|speed|puzzles|daily(-\d{4}-\d\d-\d\d)?)$/)),
    UnfinishedGameSchema,
  ),
  v.check((saves) =>
    Object.entries(saves).every(([side, game]) => side === 'puzzles' || !game.puzzle.rules),
  ),
);

const HeadSchema = v.object({ format: v.literal(BACKUP_HEAD.format), version: v.unknown() });
const BackupSchema = v.object({
  version: v.picklist([1, 2, BACKUP_HEAD.version]),
  settings: v.object({
    disks: v.pipe(between(MIN_DISKS, MAX_DISKS), v.integer()),
    winRule: v.picklist(['C', 'B-or-C']),
    speed: between(Math.min(...AUTO_SOLVE_SPEEDS), Math.max(...AUTO_SOLVE_SPEEDS)),
    letterKeys: v.boolean(),
    sounds: v.boolean(),
    vibration: v.boolean(),
    hideClock: v.boolean(),
    theme: v.picklist(THEMES),
    language: v.optional(v.picklist(LANGUAGE_CODES)),
  }),
  records: v.record(
    v.pipe(
      v.string(),
      v.check((id) => !!parsePuzzleId(id)),
    ),
    v.object({ time: Amount, moves: v.optional(v.pipe(Amount, v.integer())) }),
  ),
  saves: SavesSchema,
  replaced: v.optional(SavesSchema, {}),
  dailyStarts: v.optional(DailyStartsSchema, []),
  speedKeys: SpeedKeysSchema,
  items: v.optional(v.record(v.pipe(v.string(), v.regex(OTHER_ITEM)), v.string()), {}),
  games: v.array(FinishedGameSchema),
  results: v.optional(v.array(WinWithoutMovesSchema), []),
  lessons: v.optional(v.array(LessonResultSchema), []),
  // Versions 1 and 2 have these two fields instead of `results` and `lessons`.
  daily: v.optional(OldDailySchema, {}),
  speedRuns: v.optional(OldRunsSchema, []),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

/** Why a file cannot be restored. `place` is a path in its JSON, such as `games.12`. */
export type BackupFault =
  | { readonly fault: 'foreign' | 'broken' | 'newer' }
  | { readonly fault: 'too-large'; readonly megabytes: number }
  | { readonly fault: 'damaged'; readonly place: string };

/** Reads and validates a whole backup, or returns its first fault. */
export async function readBackup(file: Blob): Promise<Backup | BackupFault> {
  if (file.size > MAX_MB * 1e6) return { fault: 'too-large', megabytes: MAX_MB };
  let [text, json]: [string, unknown] = ['', undefined];
  try {
    for await (const piece of decodeText(file)) text += piece;
    json = JSON.parse(text);
  } catch {
    return { fault: text.includes(BACKUP_HEAD.format) ? 'broken' : 'foreign' };
  }
  if (!v.is(HeadSchema, json)) return { fault: 'foreign' };
  if (Number(json.version) > BACKUP_HEAD.version) return { fault: 'newer' };
  const backup = v.safeParse(BackupSchema, json, { abortEarly: true });
  if (backup.success) return backup.output;
  return { fault: 'damaged', place: v.getDotPath(backup.issues[0])?.slice(0, 80) ?? '' };
}
