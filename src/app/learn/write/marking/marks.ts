import { computed, inject, Injectable, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { mergeMap, Observable, repeat, Subject, takeUntil } from 'rxjs';
import { assess, type Report } from '../judge/assess';
import type { Program } from '../run/plan';
import { Runner } from '../run/runner';
import { readProgram, type FileFault } from './program-file';

/** A file that was handed in. It has neither a report nor a fault until it has been marked. */
export interface Mark {
  readonly file: File;
  readonly program?: Program;
  readonly report?: Report;
  readonly fault?: FileFault | 'no-language';
}

export const MOST_FILES = 500;
/** How many files are marked at once, so that one slow program does not hold up the rest. */
const LANES = 3;
const DISKS_SHOWN = 3;

/** Marks a class's files, each in its own sandbox, so that none can affect another's mark. */
@Injectable()
export class Marks {
  private readonly runner = inject(Runner);
  private readonly marks = signal<readonly Mark[]>([]);
  private readonly added$ = new Subject<File>();
  private readonly cleared$ = new Subject<void>();

  readonly all = this.marks.asReadonly();
  readonly doneCount = computed(
    () => this.all().filter((mark) => mark.report ?? mark.fault).length,
  );

  constructor() {
    this.added$
      .pipe(
        mergeMap((file) => this.marking(file), LANES),
        takeUntil(this.cleared$),
        repeat(),
        takeUntilDestroyed(),
      )
      .subscribe((done) =>
        this.marks.update((marks) => marks.map((mark) => (mark.file === done.file ? done : mark))),
      );
  }

  /** Adds a row for each file. Gives false, and adds none, if they would be too many. */
  add(files: readonly File[]): boolean {
    if (this.all().length + files.length > MOST_FILES) return false;
    this.marks.update((marks) => [...marks, ...files.map((file) => ({ file }))]);
    for (const file of files) this.added$.next(file);
    return true;
  }

  clear(): void {
    this.cleared$.next();
    this.marks.set([]);
  }

  private marking(file: File): Observable<Mark> {
    return new Observable((subscriber) => {
      const mark = async (): Promise<Mark> => {
        const program = await readProgram(file);
        if (typeof program === 'string') return { file, fault: program };
        const sandbox = await this.runner.open(program.language);
        subscriber.add(() => sandbox.end());
        return { file, program, report: await assess(sandbox, program.code, DISKS_SHOWN) };
      };
      void mark()
        .catch((): Mark => ({ file, fault: 'no-language' }))
        .then((done) => (subscriber.next(done), subscriber.complete()));
    });
  }
}
