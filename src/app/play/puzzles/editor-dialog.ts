import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { GameService, HanoiDiskStepper, parsePuzzle } from 'ngx-hanoi';
import { distance, formatPosition, type Puzzle } from 'ngx-hanoi/core';
import { map } from 'rxjs';
import * as v from 'valibot';
import { Drafts } from '../../shared/drafts';
import { EDITOR_TEXTS } from './editor-texts';
import { PositionEditor } from './position-editor';

const DRAFT = {
  name: 'editor',
  version: 1,
  schema: v.object({ start: v.string(), goal: v.string() }),
};

@Component({
  selector: 'app-editor-dialog',
  imports: [HanoiDiskStepper, MatButton, MatDialogModule, PositionEditor, ReactiveFormsModule],
  templateUrl: './editor-dialog.html',
  styleUrl: './editor-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorDialog {
  private readonly game = inject(GameService);
  private readonly dialog = inject(MatDialogRef);
  private readonly drafts = inject(Drafts);

  protected readonly texts = inject(EDITOR_TEXTS);
  protected readonly form = inject(NonNullableFormBuilder).group({
    start: formatPosition(this.game.puzzle().start),
    goal: formatPosition(this.game.puzzle().goals[0]),
    ...this.drafts.read(DRAFT),
  });
  protected readonly typed = toSignal(
    this.form.valueChanges.pipe(map(() => this.form.getRawValue())),
    {
      initialValue: this.form.getRawValue(),
    },
  );
  protected readonly draft = computed((): { puzzle?: Puzzle; note: string } => {
    try {
      const puzzle = parsePuzzle(this.typed());
      const note = this.texts().minimum(distance(puzzle.start, puzzle.goals[0]));
      const isPlaying = this.game.isInProgress();
      return { puzzle, note: isPlaying ? `${note} ${this.texts().warning}` : note };
    } catch (error) {
      return { note: (error as Error).message };
    }
  });

  constructor() {
    this.dialog.updateSize('46rem');
    this.dialog.disableClose = true;
    this.form.valueChanges.subscribe(() => this.drafts.write(DRAFT, this.form.getRawValue()));
  }

  /** Adds or removes the largest disks, so that the others keep their numbers and places. */
  protected resize(disks: number): void {
    const { start, goal } = this.typed();
    this.form.setValue({
      start: start.trim().padStart(disks, 'A').slice(-disks),
      goal: goal.trim().padStart(disks, 'C').slice(-disks),
    });
  }

  protected play(): void {
    const { puzzle } = this.draft();
    if (!puzzle) return;
    this.game.newGame({ puzzle });
    this.discard();
  }

  protected discard(): void {
    this.drafts.discard(DRAFT);
    this.dialog.close();
  }
}
