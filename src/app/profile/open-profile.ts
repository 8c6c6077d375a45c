import { isPlatformServer } from '@angular/common';
import { afterNextRender, inject, Injector, PLATFORM_ID } from '@angular/core';
import { HanoiRecords, HanoiStorageArea } from 'ngx-hanoi';
import { Drafts } from '../shared/drafts';
import { LanguageChoice } from './language-choice';
import { Log } from './log/log';
import { mergeRecords, readRecordWins } from './log/merge-records';
import { STORAGE_KEY } from './profile-storage';
import { Theme } from './theme';

/**
 * Opens the player's saves. It is a route guard so that the language loads before the first page is
 * drawn. It does not wait for the log.
 */
export async function openProfile(): Promise<boolean> {
  if (isPlatformServer(inject(PLATFORM_ID))) return true;
  inject(HanoiStorageArea).open(STORAGE_KEY);
  // Create these now, because they must react to Close and to other tabs on every page.
  inject(Theme);
  inject(Drafts);
  const [log, injector] = [inject(Log), inject(Injector)];
  afterNextRender(() => void catchUp(log, injector.get(HanoiRecords)));
  await inject(LanguageChoice).start();
  return true;
}

/**
 * Stores the wins that an earlier visit left in the queue, and rebuilds from the log any records
 * that a crash lost.
 */
async function catchUp(log: Log, records: HanoiRecords): Promise<void> {
  await log.flush();
  const hasNoRecords = (): boolean => Object.keys(records.all()).length === 0;
  mergeRecords(
    records,
    (await log.read((database) => readRecordWins(database, hasNoRecords()))) ?? [],
  );
}
