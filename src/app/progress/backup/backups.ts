import { inject, Injectable } from '@angular/core';
import {
  GameService,
  HanoiPreferences,
  HanoiRecords,
  HanoiSolver,
  HanoiStorageArea,
} from 'ngx-hanoi';
import { Programs } from '../../learn/write/programs';
import { SpeedKeys } from '../../play/speed/speed-keys';
import { DailyStarts } from '../../profile/daily-starts';
import { dayOf } from '../../profile/days';
import { LanguageChoice } from '../../profile/language-choice';
import { hasMoves, isWin, union, type Entry } from '../../profile/log/entries';
import {
  WinWithoutMovesSchema,
  FinishedGameSchema,
  LessonResultSchema,
} from '../../profile/log/entry-schema';
import { Log } from '../../profile/log/log';
import { mergeRecords } from '../../profile/log/merge-records';
import { fromDailyResults, fromRuns, Migration } from '../../profile/log/migration';
import { parsePuzzleId } from '../../profile/log/puzzle-id';
import { Theme } from '../../profile/theme';
import { download } from '../../shared/download';
import { formatGamesCsv } from '../games/games-csv';
import * as v from 'valibot';
import {
  BACKUP_HEAD,
  OTHER_ITEM,
  readBackup,
  type Backup,
  type BackupFault,
} from './backup-format';
import { UnfinishedGames, type DisplacedGames } from './unfinished-games';

type Finished = Pick<Backup, 'games' | 'results' | 'lessons'>;

export interface SavedFile {
  readonly file: string;
  readonly games: number;
  /** False if IndexedDB could not be read, or a game in it was damaged. */
  readonly isComplete: boolean;
}

export interface Restored extends DisplacedGames {
  /** How many finished games were new. Absent if IndexedDB refused them. */
  readonly added?: number;
  /** True if Write your own already had a different program, so the backup's did not replace it. */
  readonly isProgramSetAside?: boolean;
}

/** Writes all of the player's data to a backup file, and restores it. */
@Injectable({ providedIn: 'root' })
export class Backups {
  private readonly classic = inject(GameService);
  private readonly solver = inject(HanoiSolver);
  private readonly preferences = inject(HanoiPreferences);
  private readonly theme = inject(Theme);
  private readonly language = inject(LanguageChoice);
  private readonly records = inject(HanoiRecords);
  private readonly speedKeys = inject(SpeedKeys);
  private readonly starts = inject(DailyStarts);
  private readonly unfinished = inject(UnfinishedGames);
  private readonly programs = inject(Programs);
  private readonly area = inject(HanoiStorageArea);
  private readonly log = inject(Log);
  private readonly migration = inject(Migration);

  backUp(): Promise<SavedFile> {
    const { speed, letterKeys, sounds, vibration, hideClock } = this.preferences;
    const settings: Backup['settings'] = {
      ...this.classic.tower(),
      speed: speed(),
      letterKeys: letterKeys(),
      sounds: sounds(),
      vibration: vibration(),
      hideClock: hideClock(),
      theme: this.theme.name(),
      language: this.language.saved(),
    };
    // Leave out damaged entries, because one would make Restore reject the whole file.
    const records = Object.entries(this.records.all()).filter(([id]) => parsePuzzleId(id));
    const others = this.area.names().filter((name) => OTHER_ITEM.test(name));
    return this.write('backup', 'json', (finished) =>
      JSON.stringify({
        ...BACKUP_HEAD,
        settings,
        records: Object.fromEntries(records),
        saves: this.unfinished.read('game'),
        replaced: this.unfinished.read('replaced'),
        dailyStarts: this.starts.days(),
        speedKeys: this.speedKeys.bindings(),
        items: Object.fromEntries(others.map((name) => [name, this.area.text(name)])),
        ...finished,
      } satisfies Record<Exclude<keyof Backup, 'daily' | 'speedRuns'>, unknown>),
    );
  }

  exportGames(): Promise<SavedFile> {
    return this.write('games', 'csv', ({ games }) => formatGamesCsv(games));
  }

  /** Merges a backup with this browser's data. An invalid file changes nothing. */
  async restore(file: Blob): Promise<Restored | BackupFault> {
    const backup = await readBackup(file);
    if ('fault' in backup) return backup;
    this.applySettings(backup.settings);
    const own = this.records.all();
    this.records.merge(backup.records);
    // Merge our own records again, so that they count as newer when the oldest records are dropped.
    this.records.merge(own);
    this.speedKeys.merge(backup.speedKeys);
    for (const [name, text] of Object.entries(backup.items)) this.area.addIfAbsent(name, text);
    const isProgramSetAside = this.programs.merge(backup.items);
    const displaced = this.unfinished.merge(backup.saves, backup.replaced);
    this.migration.dateUndatedGames();
    this.starts.add(backup.dailyStarts);
    mergeRecords(this.records, backup.games);
    const entries = [
      ...backup.games,
      ...backup.results,
      ...backup.lessons,
      ...fromDailyResults(backup.daily),
      ...fromRuns(backup.speedRuns),
    ];
    const added = await this.log.restore(entries);
    return { added, ...displaced, ...(isProgramSetAside && { isProgramSetAside }) };
  }

  private applySettings({
    disks,
    winRule,
    speed,
    theme,
    language,
    ...switches
  }: Backup['settings']): void {
    // `newGame` also reopens a closed game, which would otherwise save nothing.
    if (!this.classic.isInProgress()) this.classic.newGame({ disks, winRule });
    this.solver.setSpeed(speed);
    this.theme.choose(theme);
    if (language) this.language.choose(language);
    this.preferences.set(switches);
  }

  private async write(
    name: string,
    extension: 'json' | 'csv',
    format: (finished: Finished) => string,
  ): Promise<SavedFile> {
    const stored = await this.log.read((database) =>
      Promise.all([database.getAll('games'), database.getAll('lessons')]),
    );
    const entries = union<Entry>(...(stored ?? []), this.log.pending());
    const wins = entries.filter(isWin).filter(({ deleted }) => !deleted);
    const finished = {
      games: validEntries(FinishedGameSchema, wins.filter(hasMoves)),
      results: validEntries(
        WinWithoutMovesSchema,
        wins.filter((win) => !hasMoves(win)),
      ),
      lessons: validEntries(
        LessonResultSchema,
        entries.filter((entry) => !isWin(entry)),
      ),
    };
    const { games, results } = finished;
    const file = `hanoi-${name}-${dayOf(new Date())}.${extension}`;
    const type = extension === 'csv' ? 'text/csv' : 'application/json';
    download(new File([format(finished)], file, { type }));
    return {
      file,
      games: games.length,
      isComplete: !!stored && games.length + results.length === wins.length,
    };
  }
}

/** The entries that fit a schema, without the fields that only the database has. */
function validEntries<Schema extends v.GenericSchema>(
  schema: Schema,
  entries: readonly Entry[],
): v.InferOutput<Schema>[] {
  return entries
    .map((entry) => v.safeParse(schema, entry))
    .flatMap(({ success, output }) => (success ? [output] : []));
}
