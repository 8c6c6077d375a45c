import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { GameService, MAX_DISKS, parsePuzzle } from 'ngx-hanoi';
import { distance, formatPosition, type Puzzle } from 'ngx-hanoi/core';
import { DiskStepper } from './disk-stepper';
import { PositionEditor } from './position-editor';

@Component({
  selector: 'app-editor-dialog',
  imports: [DiskStepper, MatButton, MatDialogModule, PositionEditor],
  template: `
    <h2 mat-dialog-title>Puzzle editor</h2>
    <mat-dialog-content>
      <div class="lead">
        <span>Move the disks freely, or type a peg for each, largest first.</span>
        <app-disk-stepper
          [max]="maxDisks"
          [disks]="start().trim().length"
          (disksChange)="resize($event)"
        />
      </div>
      <div class="positions">
        <app-position-editor label="Start" [(text)]="start" />
        <app-position-editor label="Goal" [(text)]="goal" />
      </div>
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <p role="status" [class.fault]="!draft().puzzle">{{ draft().note }}</p>
      <button type="button" matButton mat-dialog-close>Cancel</button>
      <button
        type="button"
        matButton="filled"
        disabledInteractive
        [disabled]="!draft().puzzle"
        (click)="play()"
      >
        Play this puzzle
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './editor-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EditorDialog {
  private readonly game = inject(GameService);
  private readonly dialog = inject(MatDialogRef);

  protected readonly maxDisks = MAX_DISKS;
  protected readonly start = signal(formatPosition(this.game.puzzle().start));
  protected readonly goal = signal(formatPosition(this.game.puzzle().goals[0]));
  protected readonly draft = computed((): { puzzle?: Puzzle; note: string } => {
    try {
      const puzzle = parsePuzzle({ start: this.start(), goal: this.goal() });
      const moves = distance(puzzle.start, puzzle.goals[0]).toLocaleString('en-US');
      const warning =
        this.game.phase() === 'paused' ? ' Playing it ends your game in progress.' : '';
      return { puzzle, note: `Fewest moves: ${moves}.${warning}` };
    } catch (error) {
      return { note: (error as Error).message };
    }
  });

  constructor() {
    this.dialog.updateSize('46rem');
  }

  /** Adds or removes the largest disks, so that the others keep their numbers and places. */
  protected resize(disks: number): void {
    this.start.update((text) => text.trim().padStart(disks, 'A').slice(-disks));
    this.goal.update((text) => text.trim().padStart(disks, 'C').slice(-disks));
  }

  protected play(): void {
    const { puzzle } = this.draft();
    if (!puzzle) return;
    this.game.newGame({ puzzle });
    this.dialog.close();
  }
}
