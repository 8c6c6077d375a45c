import { computed, effect, inject, Injectable, Injector } from '@angular/core';
import { HanoiStorageArea, type HanoiItemCodec } from 'ngx-hanoi';
import { firstKnownLanguage, Language, type LanguageCode } from '../shared/language';
import { linkedLanguage } from '../shared/links/linked-language';
import { Notices } from '../shared/notices';

const CHOICE: HanoiItemCodec<LanguageCode | undefined> = {
  name: 'language',
  initial: undefined,
  isMinor: true,
  decode: (text) => firstKnownLanguage([text]),
  encode: (code) => code ?? null,
};

/** The player's override of the browser's language. */
@Injectable({ providedIn: 'root' })
export class LanguageChoice {
  private readonly language = inject(Language);
  private readonly notices = inject(Notices);
  private readonly injector = inject(Injector);
  private readonly tab = new HanoiStorageArea();
  private readonly setting = inject(HanoiStorageArea).item(CHOICE);
  /** The language that a link or a set's participant chose for this tab only. */
  private readonly linked = this.tab.item(CHOICE);

  /** The saved setting, which a link does not change. */
  readonly saved = this.setting.value;
  /** The chosen language, or `undefined` to follow the browser's. */
  readonly code = computed(() => this.linked.value() ?? this.setting.value());

  /**
   * Switches to the chosen language, now and whenever the choice changes. Call it only in a
   * browser.
   */
  start(): Promise<void> {
    this.tab.open('hanoi', { storage: () => sessionStorage });
    const linked = linkedLanguage();
    if (linked) this.linked.set(linked);
    effect(() => void this.apply(), { injector: this.injector });
    return this.apply();
  }

  choose(code: LanguageCode | undefined): void {
    this.linked.set(undefined);
    this.setting.set(code);
    // Remove `lang` from the URL, or a reload would switch back to the link's language.
    const address = new URL(location.href);
    address.searchParams.delete('lang');
    if (linkedLanguage()) history.replaceState(history.state, '', address);
  }

  /**
   * Sets the language of this tab only, so that a participant does not change the saved setting.
   */
  chooseForTab(code: LanguageCode): void {
    this.linked.set(code);
  }

  /**
   * Loads the language. A failure gets a notice of its own, which stays until a language has
   * loaded.
   */
  private async apply(): Promise<void> {
    const chosen = this.code();
    try {
      await this.language.use(chosen ?? firstKnownLanguage(navigator.languages) ?? 'en');
      if (chosen === this.code()) this.notices.dismiss('language');
    } catch (error) {
      console.warn('Loading failed.', error);
      if (chosen !== this.code()) return;
      this.notices.show({ kind: 'language', act: () => void this.apply() });
    }
  }
}
