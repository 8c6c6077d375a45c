import { Injectable, signal } from '@angular/core';

export type LanguageCode = 'en' | 'es' | 'zh';

/** The language that the app speaks. */
@Injectable({ providedIn: 'root' })
export class Language {
  /** For `Intl`. */
  readonly code = signal<LanguageCode>('en').asReadonly();
}
