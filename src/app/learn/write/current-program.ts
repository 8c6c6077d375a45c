import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import { Marks, MOST_FILES, type Mark } from './marking/marks';
import { readProgram } from './marking/program-file';
import { Programs } from './programs';
import type { Language, Program } from './run/plan';
import { Tester } from './tester';
import type { WriteTexts } from './write-texts';

/**
 * The program in the editor: the user's own, or a pupil's that was opened from the table of marks.
 * Edits to a pupil's program are never saved.
 */
@Injectable()
export class CurrentProgram {
  private readonly programs = inject(Programs);
  private readonly tester = inject(Tester);
  private readonly marks = inject(Marks);
  private readonly row = signal<Mark | undefined>(undefined);
  private readonly handedIn = linkedSignal(() => this.row()?.program);
  private readonly height = signal(3);

  readonly opened = this.row.asReadonly();
  readonly disks = this.height.asReadonly();
  readonly program = computed(
    (): Program =>
      this.handedIn() ?? { language: this.programs.language(), code: this.programs.code() },
  );
  /**
   * Identifies the program in the editor. It changes with the row or language, not with an edit.
   */
  readonly owner = computed(() => this.row() ?? this.programs.language());
  private readonly done = computed(() => {
    const state = this.tester.state();
    return state.status === 'done' ? state : undefined;
  });
  readonly report = computed(() => this.done()?.report);
  /** Whether the report is about the code as it now stands. */
  readonly isTested = computed(() => this.done()?.program.code === this.program().code);
  /** Why an edit or a file was refused. The next edit or run clears it. */
  readonly refusal = linkedSignal({
    source: () => [this.program(), this.tester.state()],
    computation: (): ((texts: WriteTexts) => string[]) | undefined => undefined,
  });

  run(): Promise<void> {
    return this.tester.run(this.program(), this.disks());
  }

  write(code: string): void {
    if (this.row()) this.handedIn.set({ ...this.program(), code });
    else this.programs.write(code);
  }

  setDisks(disks: number): void {
    this.height.set(disks);
    this.tester.clear();
  }

  chooseLanguage(language: Language): void {
    this.programs.choose(language);
    this.tester.clear();
  }

  startOver(): void {
    this.programs.startOver();
    this.tester.clear();
  }

  bringBack(): void {
    this.programs.bringBack();
    this.tester.clear();
  }

  refuseEdit(): void {
    this.refusal.set((texts) => [texts.tooLong]);
  }

  /**
   * Opens a single file in the editor. Several files go to the table of marks, as does any file
   * while that table has rows.
   */
  async open(files: readonly File[]): Promise<void> {
    this.refusal.set(undefined);
    if (files.length > 1 || this.marks.all().length > 0) {
      if (!this.marks.add(files)) this.refusal.set((texts) => [texts.files.tooMany(MOST_FILES)]);
      return;
    }
    const program = await readProgram(files[0]);
    if (typeof program === 'string')
      return this.refusal.set(({ files: words }) => [
        words.notOpened(files[0].name),
        words.faults[program],
      ]);
    this.programs.open(program);
    this.tester.reset();
    await this.run();
  }

  openRow(mark: Mark): void {
    const { program, report } = mark;
    if (!program || !report) return;
    this.row.set(mark);
    this.handedIn.set(program);
    this.tester.reset({ status: 'done', program, report });
  }

  closeRow(): void {
    if (this.row()) this.tester.reset();
    this.row.set(undefined);
  }

  clearMarks(): void {
    this.closeRow();
    this.marks.clear();
  }
}
