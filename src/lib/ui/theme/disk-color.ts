import { computed, Directive, input } from '@angular/core';
import { rankOf } from './rank';
import { loadTheme } from './theme-sheet';

/** Each disk's lightness, smallest first. The first three are light, and have dark text. */
const LIGHTNESS = [85, 77, 70, 55, 51, 49, 50, 50, 50, 50, 50];
const LIGHT_DISKS = 3;

/**
 * Sets two CSS properties on an element, for the disk with this number: `--hanoi-disk-color`, the
 * disk's colour, and `--hanoi-on-disk-color`, a colour for text on it.
 */
@Directive({
  selector: '[hanoiDiskColor]',
  host: {
    class: 'hanoi-disk-color',
    '[style.--_fill]': 'fill()',
    '[style.--_ink]': 'ink()',
    '[style.--_rank]': 'rank()',
  },
})
export class HanoiDiskColor {
  readonly hanoiDiskColor = input.required<number>();
  /**
   * The number of disks. It is used only if the host sets `--hanoi-smallest-disk` or
   * `--hanoi-largest-disk`, to place the disk in that range of colours.
   */
  readonly disks = input(8);

  protected readonly fill = computed(() => {
    const disk = this.hanoiDiskColor();
    // The hues repeat from disk 12, so those disks are darker to tell them apart.
    const lightness = LIGHTNESS.at(disk - 1) ?? 45;
    return `oklch(${lightness}% ${disk > 6 ? 0.11 : 0.155} ${118 - 32 * disk})`;
  });
  protected readonly ink = computed(() =>
    this.hanoiDiskColor() > LIGHT_DISKS ? '#fff' : '#2a1605',
  );
  protected readonly rank = computed(() => rankOf(this.hanoiDiskColor(), this.disks()));

  constructor() {
    loadTheme();
  }
}
