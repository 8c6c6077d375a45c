import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  type TemplateRef,
} from '@angular/core';

/** What a disk template is given. */
export interface HanoiDiskContext {
  /** The disk's number. Disk 1 is the smallest. */
  readonly $implicit: number;
  /** How many disks the board has. */
  readonly disks: number;
}

@Component({
  selector: 'hanoi-disk',
  imports: [NgTemplateOutlet],
  template: `
    @if (template(); as custom) {
      <ng-container *ngTemplateOutlet="custom; context: { $implicit: disk(), disks: disks() }" />
    } @else {
      <span class="face">{{ disk() }}</span>
    }
  `,
  styleUrl: './disk.scss',
  host: { '[style.--_rank]': 'rank()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Disk {
  readonly disk = input.required<number>();
  readonly disks = input.required<number>();
  readonly template = input<TemplateRef<HanoiDiskContext>>();

  /** From 0 for the smallest disk to 1 for the largest. */
  protected readonly rank = computed(() => (this.disk() - 1) / Math.max(this.disks() - 1, 1));
}
