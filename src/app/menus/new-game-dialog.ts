import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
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
        />
      </mat-slider>
      @if (game.phase() === 'paused') {
        <p>This ends the game in progress.</p>
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton mat-dialog-close>Cancel</button>
      <button
        type="button"
        matButton="filled"
        mat-dialog-close
        (click)="game.newGame({ disks: disks() })"
      >
        New game
      </button>
    </mat-dialog-actions>
  `,
  styleUrl: './dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewGameDialog {
  protected readonly game = inject(GameService);
  protected readonly min = MIN_DISKS;
  protected readonly max = MAX_DISKS;
  protected readonly disks = signal(Math.max(this.game.disks(), MIN_DISKS));
  protected readonly minimumMoves = computed(() => (2 ** this.disks() - 1).toLocaleString('en-US'));
}
