import { computed, DestroyRef, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { HanoiPreferences } from 'ngx-hanoi';
import { fromEvent } from 'rxjs';
import * as v from 'valibot';
import { download } from '../../shared/download';
import { Drafts } from '../../shared/drafts';
import { isFramedBy } from '../../shared/parent-frame';
import { recordedValue, SURVEY_QUESTION } from '../results';
import { idOf } from '../set-link';
import { SavedSittings, type SavedSitting } from './saved-sittings';
import {
  belongsTo,
  fitsSet,
  isComplete,
  isListedFor,
  newSitting,
  SITTINGS_KEY,
  withTrialChange,
  type Sitting,
} from './sitting';
import { PUZZLE_SET, VISITOR } from './sitting-store';

/** The sittings of one set that this link may see, and which of them this tab is in. */
@Injectable()
export class Sittings {
  private readonly saved = inject(SavedSittings);
  private readonly drafts = inject(Drafts);
  private readonly set = inject(PUZZLE_SET);
  private readonly visitor = inject(VISITOR);
  private readonly setKey = `${SITTINGS_KEY}:${idOf(this.set)}`;
  private readonly question = recordedValue(this.visitor.recorded, SURVEY_QUESTION);
  private readonly bookmark = {
    name: `sitting-${idOf(this.set)}${this.question && `-${this.question}`}`,
    version: 1,
    schema: v.object({ key: v.string(), parent: v.optional(v.string()) }),
    isMinor: true,
  };
  private readonly entered = signal<string | undefined>(undefined);
  private readonly loaded = signal(false);

  readonly isLoaded = this.loaded.asReadonly();
  /** Whether the page around this one gets the results. */
  readonly isPosted = isFramedBy(this.set.study.parent);
  /** The main game's setting. Someone who has turned letter keys off needs them off here too. */
  readonly letterKeys = inject(HanoiPreferences).letterKeys;
  /** Newest first. */
  readonly all = computed(() =>
    this.saved
      .all()
      .filter(({ key }) => `${key}:`.startsWith(`${this.setKey}:`))
      .filter(({ sitting }) => fitsSet(sitting, this.set) && isListedFor(sitting, this.visitor))
      .map((one) => ({ ...one, canEnter: this.canEnter(one.sitting) })),
  );
  /** The key of this tab's sitting. */
  readonly current = computed(() => this.all().find(({ key }) => key === this.entered())?.key);

  constructor() {
    // Once all results are posted, stop the storage's warning about unsaved data. It would make the
    // survey's Next button ask "Leave site?".
    fromEvent(window, 'beforeunload', { capture: true })
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.isAllPosted() && event.stopImmediatePropagation());
    fromEvent<PageTransitionEvent>(window, 'pageshow')
      .pipe(takeUntilDestroyed())
      .subscribe(({ persisted }) => persisted && this.leave());

    const destroyRef = inject(DestroyRef);
    void this.saved.loaded.then(() => {
      if (destroyRef.destroyed) return;
      const key = this.keyToResume();
      if (key) this.resume(key);
      else this.leave();
      this.loaded.set(true);
    });
  }

  begin(typedName: string): void {
    const sitting = newSitting(this.set, this.visitor, typedName);
    const key = `${this.setKey}:${sitting.id}`;
    this.saved.save(key, sitting);
    this.enter(key);
  }

  resume(key: string): void {
    // Ignore the second tap of a double tap, which would count another reload.
    if (this.current() === key) return;
    const sitting = this.saved.latest(key);
    const updated =
      sitting && withTrialChange(sitting, ({ reloads }) => ({ reloads: reloads + 1 }));
    if (updated) this.saved.save(key, updated);
    this.enter(key);
  }

  leave(): void {
    this.entered.set(undefined);
    this.drafts.discard(this.bookmark);
  }

  download(one: SavedSitting): void {
    download(this.saved.fileOf(one, this.set));
  }

  private enter(key: string): void {
    this.entered.set(key);
    this.drafts.write(this.bookmark, { key, parent: this.set.study.parent });
  }

  private keyToResume(): string | undefined {
    // Resume only after a reload: whoever reopens the link or goes Back may be someone else.
    const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    // A frame cannot tell that its parent was reloaded, so in a survey rely on the link's ID.
    const isSamePerson = visit?.type === 'reload' || (this.set.study.parent && this.visitor.id);
    const { key: marked, parent = '' } = this.drafts.read(this.bookmark) ?? {};
    // If `parent` has changed, show the welcome page first: it names the site that gets the
    // results.
    if (!isSamePerson || parent !== this.set.study.parent) return undefined;
    const sitting = this.all().find(({ key }) => key === marked)?.sitting;
    if (!sitting || !belongsTo(sitting, this.visitor)) return undefined;
    // Do not resume a finished sitting in a survey: that would post it to what may be a later
    // question.
    return this.isPosted && isComplete(sitting) ? undefined : marked;
  }

  /** A finished sitting can be entered only to see its code or finish link, or to post it again. */
  private canEnter(sitting: Sitting): boolean {
    const { parent, code, finish } = this.set.study;
    return (
      belongsTo(sitting, this.visitor) && (!isComplete(sitting) || !!(parent || code || finish))
    );
  }

  private isAllPosted(): boolean {
    const current = this.all().find(({ key }) => key === this.current());
    return (
      this.isPosted &&
      !!current &&
      isComplete(current.sitting) &&
      this.saved.unsaved().every((key) => key === current.key)
    );
  }
}
