import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { FormControl, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatDialogModule, MatDialogRef } from '@angular/material/dialog';
import { MatSlider, MatSliderThumb } from '@angular/material/slider';
import { GameService, MAX_DISKS, MIN_DISKS } from 'ngx-hanoi';
import { GAME_MENU_TEXTS } from './game-menu-texts';

@Component({
  selector: 'app-new-game-dialog',
  imports: [MatButton, MatDialogModule, MatSlider, MatSliderThumb, ReactiveFormsModule],
  template: `
    @let words = texts().newGame;
    <h2 mat-dialog-title>{{ words.title }}</h2>
    <mat-dialog-content>
      <p class="figure" [textContent]="words.diskCount(count())"></p>
      <p [textContent]="words.minimum(2 ** count() - 1)"></p>
      <mat-slider step="1" showTickMarks [min]="min" [max]="max">
        <input
          matSliderThumb
          [attr.aria-label]="words.disks"
          [formControl]="disks"
          (keydown.enter)="startByKey($event)"
        />
      </mat-slider>
      @if (game.isInProgress()) {
        <p>{{ words.warning }}</p>
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton mat-dialog-close>{{ words.cancel }}</button>
      <button type="button" matButton="filled" (click)="start()">{{ words.start }}</button>
    </mat-dialog-actions>
  `,
  styleUrl: '../shared/dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NewGameDialog {
  private readonly dialog = inject(MatDialogRef);

  protected readonly texts = inject(GAME_MENU_TEXTS);
  protected readonly game = inject(GameService);
  protected readonly min = MIN_DISKS;
  protected readonly max = MAX_DISKS;
  protected readonly disks = new FormControl(
    this.game.isClassic() ? this.game.disks() : this.game.tower().disks,
    { nonNullable: true },
  );
  protected readonly count = toSignal(this.disks.valueChanges, { initialValue: this.disks.value });

  protected start(): void {
    this.game.newGame({ disks: this.disks.value });
    this.dialog.close();
  }

  protected startByKey(event: Event): void {
    // Prevent the default, or the same key press would click the button that regains the focus.
    event.preventDefault();
    this.start();
  }
}
