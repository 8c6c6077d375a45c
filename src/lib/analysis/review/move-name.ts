import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { HanoiDiskColor } from 'ngx-hanoi';
import type { DiskMove } from 'ngx-hanoi/core';
import { injectTexts } from '../texts';

/** A move in words, after a swatch of its disk. */
@Component({
  selector: 'hanoi-move-name',
  imports: [HanoiDiskColor],
  template: `
    <span class="disk" [hanoiDiskColor]="move().disk" [disks]="disks()"></span>
    <span [textContent]="texts().move(move())"></span>
  `,
  styles: `
    .disk {
      display: inline-block;
      width: 1.1em;
      height: 0.7em;
      margin-inline-end: 0.35em;
      border-radius: 0.25em;
      background: var(--hanoi-disk-color);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MoveName {
  readonly move = input.required<DiskMove>();
  readonly disks = input.required<number>();

  protected readonly texts = injectTexts();
}
