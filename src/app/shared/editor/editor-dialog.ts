import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { HanoiDiskStepper, MAX_DISKS } from 'ngx-hanoi';
import {
  CLASSIC_RULES,
  engineOf,
  formatPosition,
  layoutOf,
  maxVariantDisks,
  parseRules,
  PEG_COUNTS,
  RULES,
  scramble,
  type Puzzle,
  type Rules,
} from 'ngx-hanoi/core';
import { parseVariant } from 'ngx-hanoi/variants';
import { map, pairwise, startWith } from 'rxjs';
import * as v from 'valibot';
import { Drafts } from '../drafts';
import { injectFaultWording } from '../rules/fault-texts';
import { RulesFields } from '../rules/rules-fields';
import { EDITOR_TEXTS } from './editor-texts';
import { PositionEditor } from './position-editor';

/** The editor's `MAT_DIALOG_DATA`. */
export interface EditorRequest {
  /** The name of the draft that saves the input until it is confirmed or cancelled. */
  readonly draftName: string;
  readonly puzzle: Puzzle;
  /** The confirm button's label. `warning` is shown beside that button. */
  readonly confirm: string;
  readonly warning?: string;
  readonly use: (puzzle: Puzzle) => void;
}

const DraftSchema = v.object({
  start: v.string(),
  goal: v.string(),
  pegs: v.optional(v.picklist(PEG_COUNTS), 3),
  rule: v.optional(v.picklist(RULES), 'any'),
});

@Component({
  selector: 'app-editor-dialog',
  imports: [
    HanoiDiskStepper,
    MatButton,
    MatDialogModule,
    PositionEditor,
    ReactiveFormsModule,
    RulesFields,
  ],
  templateUrl: './editor-dialog.html',
  styleUrl: './editor-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorDialog {
  protected readonly request = inject<EditorRequest>(MAT_DIALOG_DATA);
  private readonly dialog = inject(MatDialogRef);
  private readonly drafts = inject(Drafts);
  private readonly describe = injectFaultWording();
  private readonly format = { name: this.request.draftName, version: 1, schema: DraftSchema };

  protected readonly texts = inject(EDITOR_TEXTS);
  protected readonly form = inject(NonNullableFormBuilder).group({
    start: formatPosition(this.request.puzzle.start),
    goal: formatPosition(this.request.puzzle.goals[0]),
    ...(this.request.puzzle.rules ?? CLASSIC_RULES),
    ...this.drafts.read(this.format),
  });
  protected readonly typed = toSignal(
    this.form.valueChanges.pipe(map(() => this.form.getRawValue())),
    { initialValue: this.form.getRawValue() },
  );
  protected readonly layout = computed(() => layoutOf(this.typed()));
  protected readonly draft = computed((): { puzzle?: Puzzle; note: string } => {
    try {
      const puzzle = parseVariant({ ...this.typed(), rules: this.typed() });
      const minimum = this.texts().minimum(engineOf(puzzle).movesLeft(puzzle.start));
      return { puzzle, note: `${minimum} ${this.request.warning ?? ''}`.trim() };
    } catch (error) {
      return { note: this.describe()(error) };
    }
  });

  constructor() {
    this.dialog.updateSize('46rem');
    this.dialog.disableClose = true;
    this.form.valueChanges.subscribe(() => this.drafts.write(this.format, this.form.getRawValue()));
    this.form.controls.pegs.valueChanges
      .pipe(startWith(this.typed().pegs), pairwise())
      .subscribe(([before, now]) => this.followPegs(before, now));
  }

  /** Adds or removes the largest disks, so that the others keep their numbers and places. */
  protected resize(disks: number): void {
    const { start, goal } = this.typed();
    this.form.patchValue({
      start: start.trim().padStart(disks, 'A').slice(-disks),
      goal: goal.trim().padStart(disks, this.layout().pegs.at(-1)).slice(-disks),
    });
  }

  protected scramble(): void {
    const rules = parseRules(this.typed());
    const most = rules ? maxVariantDisks(rules) : MAX_DISKS;
    const disks = Math.min(Math.max(this.typed().start.trim().length, 3), most);
    const { start, goals } = scramble(disks, Math.random, rules);
    this.form.patchValue({ start, goal: goals[0] });
  }

  protected submit(): void {
    const { puzzle } = this.draft();
    if (!puzzle) return;
    this.request.use(puzzle);
    this.discard();
  }

  protected discard(): void {
    this.drafts.discard(this.format);
    this.dialog.close();
  }

  /**
   * Adapts the positions to a new number of pegs. A goal tower on the last peg moves to the new
   * last peg, and so do the disks of a removed peg.
   */
  private followPegs(before: Rules['pegs'], now: Rules['pegs']): void {
    const [oldPegs, pegs] = [before, now].map((count) =>
      layoutOf({ pegs: count, rule: 'any' }).pegs.join(''),
    );
    const { start, goal } = this.form.getRawValue();
    const isTower = [...goal.toUpperCase()].every((letter) => letter === oldPegs.at(-1));
    const fit = (text: string, isMoved = false): string =>
      text.replace(/[a-e]/gi, (letter) =>
        !isMoved && pegs.includes(letter.toUpperCase()) ? letter : pegs.slice(-1),
      );
    this.form.patchValue({ start: fit(start), goal: fit(goal, isTower) });
  }
}
