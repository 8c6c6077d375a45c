import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { download } from '../../shared/download';
import type { PuzzleSet } from '../puzzle-set';
import { parseSet } from '../set-link';
import { injectConfirmErase } from '../take/confirm-erase';
import { SavedSittings, type SavedSitting } from '../take/saved-sittings';
import { doneCountOf, fitsSet, type Sitting } from '../take/sitting';
import { StorageNotes } from '../take/storage-notes';
import { TAKE_TEXTS } from '../take/take-texts';
import { COLLECT_TEXTS } from './collect-texts';
import { Collection } from './collection';

interface Listed extends SavedSitting {
  /** The sitting's set. Absent if none was saved with it, or the saved one does not fit it. */
  readonly set?: PuzzleSet;
}

/** Every sitting that was taken in this browser, whatever its set and its link's ID. */
@Component({
  selector: 'app-browser-results',
  imports: [MatButton, StorageNotes],
  templateUrl: './browser-results.html',
  styleUrl: './browser-results.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BrowserResults {
  private readonly collection = inject(Collection);
  private readonly confirmErase = injectConfirmErase();
  private readonly saved = inject(SavedSittings);
  protected readonly texts = inject(COLLECT_TEXTS);
  protected readonly takeTexts = inject(TAKE_TEXTS);
  protected readonly doneCountOf = doneCountOf;
  protected readonly isOpen = signal(false);
  protected readonly all = computed(() =>
    this.saved.all().map((one): Listed => {
      const set = parseSet(one.sitting.set ?? '');
      return 'code' in set || !fitsSet(one.sitting, set) ? one : { ...one, set };
    }),
  );
  protected readonly collectable = computed(() =>
    this.all().filter(({ set, sitting }) => set && sitting.trials[0].startedAt),
  );

  protected startOf({ trials: [{ startedAt }] }: Sitting): number | undefined {
    return startedAt ? Date.parse(startedAt) : undefined;
  }

  protected collect(): void {
    this.collection.add(
      this.collectable().flatMap((one) => (one.set ? this.saved.fileOf(one, one.set) : [])),
    );
  }

  protected download(one: Listed): void {
    if (one.set) download(this.saved.fileOf(one, one.set));
  }

  protected async erase(one: SavedSitting, nextFocus: HTMLElement): Promise<void> {
    if (!(await this.confirmErase(one.sitting.participant))) return;
    await this.saved.erase(one.key);
    nextFocus.focus();
  }
}
