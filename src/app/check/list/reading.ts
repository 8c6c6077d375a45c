import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { CheckReading } from 'ngx-hanoi/core';
import { CHECK_TEXTS } from '../check-texts';

/** Shows how the checker interpreted a text: its moves, disks, pegs and skipped lines. */
@Component({
  selector: 'app-reading',
  templateUrl: './reading.html',
  styleUrl: './reading.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Reading {
  readonly reading = input.required<CheckReading>();
  readonly moveCount = input.required<number>();

  protected readonly texts = inject(CHECK_TEXTS);
}
