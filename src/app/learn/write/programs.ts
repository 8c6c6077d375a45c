import { computed, inject, Injectable } from '@angular/core';
import { injectSavedItem, type HanoiSavedItem } from 'ngx-hanoi';
import * as v from 'valibot';
import { LANGUAGES, type Language } from './run/recording';
import { WRITE_TEXTS } from './write-texts';

const STUBS: Record<Language, (remarks: readonly string[]) => string> = {
  python: ([one, two, job]) =>
    `# ${one}\n# ${two}\n\ndef solve(n, src, dst, via):\n    # ${job}\n    pass\n`,
  javascript: ([one, two, job]) =>
    `// ${one}\n// ${two}\n\nfunction solve(n, src, dst, via) {\n  // ${job}\n  \n}\n`,
};

/** With no `code`, the editor shows the stub. */
const ProgramSchema = v.object({ code: v.optional(v.string()), setAside: v.optional(v.string()) });
type Program = v.InferOutput<typeof ProgramSchema>;

const savedProgram = (language: Language): HanoiSavedItem<Program> =>
  injectSavedItem<Program>({
    name: `program-${language}`,
    version: 1,
    initial: {},
    parse: (value) => v.parse(ProgramSchema, value),
  });

/** The pupil's program in each language. */
@Injectable()
export class Programs {
  private readonly texts = inject(WRITE_TEXTS);
  private readonly saved = {
    python: savedProgram('python'),
    javascript: savedProgram('javascript'),
  };
  private readonly chosen = injectSavedItem<Language>({
    name: 'program-language',
    version: 1,
    initial: 'python',
    parse: (value) => v.parse(v.picklist(LANGUAGES), value),
  });
  private readonly program = computed(() => this.saved[this.language()].value());

  readonly language = this.chosen.value;
  readonly code = computed(() => this.program().code ?? STUBS[this.language()](this.texts().stub));
  /** Whether the stub has replaced a program, and nothing has been typed since. */
  readonly canBringBack = computed(() => this.program().setAside !== undefined);

  choose(language: Language): void {
    this.chosen.set(language);
  }

  write(code: string): void {
    this.saved[this.language()].set({ code });
  }

  /** Puts the stub in the program's place, or the program back in the stub's. */
  swapWithStub(): void {
    this.saved[this.language()].update(({ code, setAside }) => ({
      code: setAside,
      setAside: code,
    }));
  }
}
