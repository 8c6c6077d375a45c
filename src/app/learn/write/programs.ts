import { computed, inject, Injectable } from '@angular/core';
import { injectSavedItem, type HanoiSavedItem } from 'ngx-hanoi';
import * as v from 'valibot';
import { LANGUAGES, type Language, type Program } from './run/plan';
import { WRITE_TEXTS } from './write-texts';

const STUBS: Record<Language, (remarks: readonly string[]) => string> = {
  python: ([one, two, job]) =>
    `# ${one}\n# ${two}\n\ndef solve(n, src, dst, via):\n    # ${job}\n    pass\n`,
  javascript: ([one, two, job]) =>
    `// ${one}\n// ${two}\n\nfunction solve(n, src, dst, via) {\n  // ${job}\n  \n}\n`,
};

const VERSION = 2;
/**
 * The limit for each language. At the maximum length, they fill about a tenth of `localStorage`.
 */
const MOST_SET_ASIDE = 25;

/**
 * Without `code`, the editor shows the starter code. `setAside` lists the replaced programs, newest
 * first; in version 1 it was a single string.
 */
const SavedSchema = v.object({
  code: v.optional(v.string()),
  setAside: v.pipe(
    v.optional(v.union([v.string(), v.array(v.string())]), []),
    v.transform((programs) => [programs].flat()),
  ),
});
type Saved = v.InferOutput<typeof SavedSchema>;

const StoredSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.pipe(v.number(), v.maxValue(VERSION)), value: SavedSchema }),
);

const injectSaved = (language: Language): HanoiSavedItem<Saved> =>
  injectSavedItem<Saved>({
    name: `program-${language}`,
    version: VERSION,
    initial: { setAside: [] },
    parse: (value) => v.parse(SavedSchema, value),
  });

/** The pupil's program in each language, and those that it replaced. */
@Injectable({ providedIn: 'root' })
export class Programs {
  private readonly texts = inject(WRITE_TEXTS);
  private readonly items = { python: injectSaved('python'), javascript: injectSaved('javascript') };
  private readonly chosen = injectSavedItem<Language>({
    name: 'program-language',
    version: 1,
    initial: 'python',
    parse: (value) => v.parse(v.picklist(LANGUAGES), value),
  });
  private readonly item = computed(() => this.items[this.language()]);
  private readonly saved = computed(() => this.item().value());

  readonly language = this.chosen.value;
  readonly code = computed(() => this.saved().code ?? STUBS[this.language()](this.texts().stub));
  readonly isStub = computed(() => this.saved().code === undefined);
  readonly canBringBack = computed(() => this.saved().setAside.length > 0);

  choose(language: Language): void {
    this.chosen.set(language);
  }

  write(code: string): void {
    this.item().update((saved) => ({ ...saved, code }));
  }

  startOver(): void {
    this.item().update(({ code, setAside }) => toSaved(undefined, [code, ...setAside]));
  }

  /** Restores the newest program that was set aside, and puts the current one at the list's end. */
  bringBack(): void {
    this.item().update(({ code, setAside: [newest = code, ...older] }) =>
      toSaved(newest, [...older, code]),
    );
  }

  /** Puts a program in the editor, and sets aside the one that was there. */
  open({ language, code }: Program): void {
    this.choose(language);
    this.item().update((saved) => toSaved(code, [saved.code, ...saved.setAside]));
  }

  /**
   * Merges in the programs from a backup. If the editor already has a different program, that one
   * stays, the backup's is set aside, and the result is true.
   */
  merge(items: Readonly<Record<string, string>>): boolean {
    const clashes = LANGUAGES.map((language) => {
      const stored = v.safeParse(StoredSchema, items[`item-program-${language}`]);
      if (!stored.success) return false;
      const [item, { code, setAside }] = [this.items[language], stored.output.value];
      item.update((own) => toSaved(own.code ?? code, [code, ...own.setAside, ...setAside]));
      return !!code?.trim() && item.value().code !== code;
    });
    return clashes.includes(true);
  }
}

function toSaved(code: string | undefined, others: readonly (string | undefined)[]): Saved {
  const programs = others.filter((other): other is string => !!other?.trim() && other !== code);
  return { code, setAside: [...new Set(programs)].slice(0, MOST_SET_ASIDE) };
}
