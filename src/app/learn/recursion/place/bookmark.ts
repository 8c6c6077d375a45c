import {
  afterNextRender,
  computed,
  DestroyRef,
  effect,
  inject,
  Injectable,
  linkedSignal,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router, type Params } from '@angular/router';
import { Drafts } from '../../../shared/drafts';
import {
  FIRST_PLACE,
  lastStep,
  parsePlace,
  PLACE_DRAFT,
  TABS,
  type Place,
  type Tab,
} from './place';

/**
 * Browsers limit how often the URL may change. So after ten quick changes only every tenth is
 * written, and the last one once they stop.
 */
const STRIDE = 10;
const REST_MS = 400;

/** Saves the reader's place in the URL, and in a draft for a later visit without parameters. */
@Injectable()
export class Bookmark {
  private readonly router = inject(Router);
  private readonly route = inject(ActivatedRoute);
  private readonly drafts = inject(Drafts);
  private readonly destroyRef = inject(DestroyRef);
  private readonly addressesRead = signal(0);
  private runLength = 0;

  readonly disks = signal(FIRST_PLACE.disks);
  readonly step = linkedSignal({ source: this.disks, computation: () => FIRST_PLACE.step });
  readonly language = signal(FIRST_PLACE.code);
  readonly tab = signal<Tab>(TABS[0]);
  readonly place = computed<Place>(() => ({
    disks: this.disks(),
    step: this.step(),
    code: this.language(),
    tab: this.tab() === TABS[0] ? undefined : this.tab(),
  }));
  /** The URL parameter that was invalid. It is cleared when the place changes. */
  readonly fault = linkedSignal<Place, keyof Place | undefined>({
    source: this.place,
    computation: () => undefined,
  });

  constructor() {
    // Restore the place after the first render, because hydration expects the prerendered page.
    afterNextRender(() => {
      this.goTo(this.drafts.read(PLACE_DRAFT) ?? this.place());
      this.route.queryParams
        .pipe(takeUntilDestroyed(this.destroyRef))
        .subscribe((params) => this.readAddress(params));
    });
    effect((onCleanup) => {
      if (this.addressesRead() === 0) return;
      const place = this.place();
      this.drafts.write(PLACE_DRAFT, place);
      const isDue = ++this.runLength < STRIDE || this.runLength % STRIDE === 0;
      if (isDue) untracked(() => this.writeAddress(place));
      const rest = setTimeout(() => {
        this.runLength = 0;
        this.writeAddress(place);
      }, REST_MS);
      onCleanup(() => clearTimeout(rest));
    });
  }

  private goTo({ disks, step, code, tab = TABS[0] }: Place): void {
    this.disks.set(disks);
    this.step.set(Math.min(step, lastStep(disks)));
    this.language.set(code);
    this.tab.set(tab);
  }

  private readAddress(params: Params): void {
    const isOurOwn = this.router.currentNavigation()?.extras.info === this;
    if (isOurOwn) return;
    const { place, fault } = parsePlace(params, this.place());
    this.goTo(place);
    this.fault.set(fault);
    this.addressesRead.update((count) => count + 1);
  }

  private writeAddress(place: Place): void {
    // Navigating now would cancel a navigation in progress, such as one to another page.
    if (this.router.currentNavigation()) return;
    const isUntouched =
      this.route.snapshot.queryParamMap.keys.length === 0 &&
      JSON.stringify(place) === JSON.stringify(FIRST_PLACE);
    if (isUntouched) return;
    void this.router.navigate([], {
      relativeTo: this.route,
      queryParams: place,
      queryParamsHandling: 'merge',
      replaceUrl: true,
      scroll: 'manual',
      info: this,
    });
  }
}
