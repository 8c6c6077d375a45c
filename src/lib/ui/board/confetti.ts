import { ChangeDetectionStrategy, Component } from '@angular/core';
import { HanoiDiskColor } from '../theme/disk-color';

/** One burst of confetti from the top of a tower. */
@Component({
  selector: 'hanoi-confetti',
  imports: [HanoiDiskColor],
  template: `
    @for (piece of pieces; track piece) {
      <i [hanoiDiskColor]="(piece % 6) + 1" [style.--_piece]="piece"></i>
    }
  `,
  styleUrl: './confetti.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Confetti {
  protected readonly pieces = Array.from({ length: 36 }, (_, index) => index);
}
