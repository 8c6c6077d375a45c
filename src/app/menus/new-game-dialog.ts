import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { GameService, MAX_DISKS, MIN_DISKS } from 'ngx-hanoi';

@Component({
  selector: 'app-new-game-dialog',
  imports: [MatButton, MatDialogModule, MatSlider, MatSliderThumb],
  template: `
    <h2 mat-dialog-title>New game</h2>
    <mat-dialog-content>
      <p class="figure">{{ disks() }} disks</p>
      <p>The shortest solution has {{ minimumMoves() }} moves.</p>
      <mat-slider step="1" showTickMarks [min]="min" [max]="max">
        <input
          #slider
          matSliderThumb
          aria-label="Disks"
          [value]="disks()"
          (input)="disks.set(slider.valueAsNumber)"
          (keydown.enter)="startByKey($event)"
        />
      </mat-slider>
      @if (game.phase() === 'paused') {
        <p>This ends the game in progress.</p>
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton mat-dialog-close>Cancel</button>
      <button type="button" matButton="filled" (click)="start()">New game</button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewGameDialog {
  private readonly dialog = inject(MatDialogRef);

  protected readonly game = inject(GameService);
  protected readonly min = MIN_DISKS;
  protected readonly max = MAX_DISKS;
  protected readonly disks = signal(Math.max(this.game.disks(), MIN_DISKS));
  protected readonly minimumMoves = computed(() => (2 ** this.disks() - 1).toLocaleString('en-US'));

  protected start(): void {
    this.game.newGame({ disks: this.disks() });
    this.dialog.close();
  }

  protected startByKey(event: Event): void {
    // Or the same press would go on to click whatever gets the focus back.
    event.preventDefault();
    this.start();
  }
}
