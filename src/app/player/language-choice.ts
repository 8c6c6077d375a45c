import { isPlatformServer } from '@angular/common';
import { afterNextRender, inject, Injectable, PLATFORM_ID, signal } from '@angular/core';
import { GameService, HanoiLoader } from 'ngx-hanoi';
import { attempt } from '../shared/attempt';
import { Language, LANGUAGE_CODES, type LanguageCode } from '../shared/language';

/** In local storage it is the setting. In session storage it is what a link asked for in this tab. */
const STORAGE_KEY = 'hanoi:language';

/** An app initializer, so that nothing is said in English first. If it fails, the choice tries again. */
export async function speakPreferredLanguage(): Promise<void> {
  if (isPlatformServer(inject(PLATFORM_ID))) return;
  const linked = linkedLanguage();
  if (linked) attempt(() => sessionStorage.setItem(STORAGE_KEY, linked));
  await inject(Language)
    .speak(overridingLanguage() ?? browserLanguage())
    .catch(console.warn);
}

/** The player's override of the browser's language. */
@Injectable()
export class LanguageChoice {
  private readonly language = inject(Language);
  private readonly loader = inject(HanoiLoader);
  private readonly chosen = signal<LanguageCode | undefined>(undefined);

  /** Absent while the browser decides. */
  readonly code = this.chosen.asReadonly();

  constructor() {
    afterNextRender(() => this.apply(overridingLanguage()));
    inject(GameService).events$.subscribe(({ type }) => {
      if (type !== 'closed') return;
      attempt(() => localStorage.removeItem(STORAGE_KEY));
      this.apply(overridingLanguage());
    });
  }

  choose(code: LanguageCode | undefined): void {
    attempt(() => {
      sessionStorage.removeItem(STORAGE_KEY);
      if (code) localStorage.setItem(STORAGE_KEY, code);
      else localStorage.removeItem(STORAGE_KEY);
    });
    // Or a reload would bring back the link's language.
    const address = new URL(location.href);
    address.searchParams.delete('lang');
    if (linkedLanguage()) history.replaceState(history.state, '', address);
    this.apply(code);
  }

  private apply(code: LanguageCode | undefined): void {
    this.chosen.set(code);
    void this.loader.load(
      () => this.language.speak(code ?? browserLanguage()),
      () => this.apply(code),
    );
  }
}

function linkedLanguage(): LanguageCode | undefined {
  return firstKnown([new URLSearchParams(location.search).get('lang')]);
}

function overridingLanguage(): LanguageCode | undefined {
  const stored = attempt(() => [sessionStorage, localStorage].map((at) => at.getItem(STORAGE_KEY)));
  return linkedLanguage() ?? firstKnown(stored ?? []);
}

function browserLanguage(): LanguageCode {
  return firstKnown(navigator.languages) ?? 'en';
}

/** A tag such as `es-MX` counts as its language. */
function firstKnown(tags: readonly (string | null)[]): LanguageCode | undefined {
  return tags
    .map((tag) => LANGUAGE_CODES.find((code) => code === tag?.toLowerCase().split(/[-_]/)[0]))
    .find(Boolean);
}
