import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, input, type TemplateRef } from '@angular/core';
import { HanoiDiskColor } from '../theme/disk-color';

/** The context of a custom `diskTemplate`. */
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
  hostDirectives: [{ directive: HanoiDiskColor, inputs: ['hanoiDiskColor: disk', 'disks'] }],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Disk {
  readonly disk = input.required<number>();
  readonly disks = input.required<number>();
  readonly template = input<TemplateRef<HanoiDiskContext>>();
}
