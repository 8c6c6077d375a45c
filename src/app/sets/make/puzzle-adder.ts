import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { HanoiDialogs, MAX_MOVES, MIN_DISKS } from 'ngx-hanoi';
import { CLASSIC_RULES, engineOf, puzzleId, towerPuzzle, type Puzzle } from 'ngx-hanoi/core';
import { RulesFields } from '../../shared/rules/rules-fields';
import { SET_LIMITS } from '../puzzle-set';
import { maxDisks } from '../read-puzzle';
import { generate, MAX_GENERATED_DISKS, type GeneratorOptions } from './generate';
import { MAKE_TEXTS } from './make-texts';
import { NumberField } from './number-field';
import { openEditor } from './open-editor';
import { SetDraft } from './set-draft';

const NUMBERS = {
  generated: ['count', 'disks', 'shortest', 'longest', 'seed'],
  towers: ['fewestDisks', 'mostDisks'],
} as const;
const MAX_SEED = 999_999;

type Source = keyof typeof NUMBERS;
type NumberName = (typeof NUMBERS)[Source][number];

interface Note {
  /** Returns the note's text. It is a function so that the text follows a change of language. */
  readonly write: () => string;
  readonly isFault?: boolean;
  /**
   * Puzzles not added because the set already has them. Add anyway adds them, as a study may want.
   */
  readonly repeats?: readonly Puzzle[];
}

/** Adds generated puzzles, towers, or one from the editor. */
@Component({
  selector: 'app-puzzle-adder',
  imports: [MatButton, MatInputModule, NumberField, ReactiveFormsModule, RulesFields],
  templateUrl: './puzzle-adder.html',
  styleUrl: './puzzle-adder.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleAdder {
  private readonly draft = inject(SetDraft);
  private readonly dialogs = inject(HanoiDialogs);
  protected readonly texts = inject(MAKE_TEXTS);
  protected readonly numbers = NUMBERS;
  protected readonly sources = ['generated', 'towers'] as const;
  protected readonly endings = ['tower', 'spread'] as const;
  private readonly forms = inject(NonNullableFormBuilder);
  protected readonly form = this.forms.group({
    source: this.forms.control<Source>('generated'),
    ...CLASSIC_RULES,
    count: 12,
    disks: 4,
    shortest: 7,
    longest: 15,
    ending: this.forms.control<GeneratorOptions['ending']>('tower'),
    seed: 1,
    fewestDisks: 3,
    mostDisks: 5,
  });
  protected readonly source = toSignal(this.form.controls.source.valueChanges, {
    initialValue: this.form.controls.source.value,
  });
  protected readonly isEmpty = computed(() => this.draft.items().length === 0);
  /** The message about the last attempt to add puzzles. It is cleared when the list changes. */
  protected readonly note = linkedSignal({
    source: this.draft.items,
    computation: (): Note => ({ write: () => '' }),
  });

  protected submit(): void {
    const options = this.form.getRawValue();
    for (const name of NUMBERS[options.source]) {
      const [least, most] = this.rangeOf(name);
      if (!Number.isInteger(options[name]) || options[name] < least || options[name] > most) {
        return this.refuse(() => this.texts().outOfRange(this.texts().numbers[name], least, most));
      }
    }
    if (options.source === 'towers') {
      const length = options.mostDisks - options.fewestDisks + 1;
      return this.add(
        Array.from({ length }, (_, step) => towerPuzzle(options.fewestDisks + step, options)),
      );
    }
    const puzzles = generate(options);
    if (puzzles.length < options.count)
      return this.refuse(() => this.texts().tooFew(puzzles.length));
    const [least, most] = [puzzles[0], puzzles[options.count - 1]].map((puzzle) =>
      Number(engineOf(puzzle).movesLeft(puzzle.start)),
    );
    const isShort = options.count > 1 && (least > options.shortest || most < options.longest);
    this.add(puzzles, isShort ? () => this.texts().stoppedShort(least, most) : undefined);
  }

  protected addAgain(puzzles: readonly Puzzle[]): void {
    this.append(puzzles);
    this.note.set({ write: () => this.texts().added(puzzles.length) });
  }

  protected addFromEditor(): void {
    if (!this.hasRoom(1)) return;
    openEditor(this.dialogs, {
      draftName: 'set-editor',
      puzzle: towerPuzzle(3, this.form.getRawValue()),
      confirm: this.texts().addToSet,
      use: (puzzle) => this.add([puzzle]),
    });
  }

  private rangeOf(name: NumberName): readonly [least: number, most: number] {
    const options = this.form.getRawValue();
    const ranges: Record<NumberName, [number, number]> = {
      count: [1, SET_LIMITS.puzzles],
      disks: [MIN_DISKS, MAX_GENERATED_DISKS[options.pegs]],
      shortest: [1, MAX_MOVES],
      longest: [options.shortest, MAX_MOVES],
      seed: [0, MAX_SEED],
      fewestDisks: [MIN_DISKS, maxDisks(options)],
      mostDisks: [options.fewestDisks, maxDisks(options)],
    };
    return ranges[name];
  }

  private add(puzzles: readonly Puzzle[], warn?: () => string): void {
    if (!this.hasRoom(puzzles.length)) return;
    const present = new Set(this.draft.items().map(({ puzzle }) => puzzleId(puzzle)));
    const repeats = puzzles.filter((puzzle) => present.has(puzzleId(puzzle)));
    const fresh = puzzles.filter((puzzle) => !repeats.includes(puzzle));
    this.append(fresh);
    const write = (): string =>
      [
        fresh.length > 0 && this.texts().added(fresh.length),
        repeats.length > 0 && this.texts().repeats(repeats.length),
        warn?.(),
      ]
        .filter(Boolean)
        .join(' ');
    this.note.set(
      repeats.length > 0 ? { write, repeats, isFault: true } : { write, isFault: !!warn },
    );
  }

  private append(puzzles: readonly Puzzle[]): void {
    const added = puzzles.map((puzzle) => ({ puzzle, isPractice: false }));
    this.draft.change({ items: [...this.draft.items(), ...added] });
  }

  private hasRoom(count: number): boolean {
    const room = SET_LIMITS.puzzles - this.draft.items().length;
    if (count > room) this.refuse(() => this.texts().noRoom(room, SET_LIMITS.puzzles));
    return count <= room;
  }

  private refuse(write: () => string): void {
    this.note.set({ write, isFault: true });
  }
}
