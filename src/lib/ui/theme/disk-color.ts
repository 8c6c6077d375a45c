import { computed, Directive, input } from '@angular/core';
import { rankOf } from './rank';
import { loadTheme } from './theme-sheet';

/** By disk, from the smallest. The first three are light, and carry dark text. */
const LIGHTNESS = [85, 77, 70, 55, 51, 49, 50, 50, 50, 50, 50];
const LIGHT_DISKS = 3;

/**
 * Gives an element `--hanoi-disk-color` and `--hanoi-on-disk-color`: the colour that a disk has in
 * every tower and view, and one for text on it.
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
  /** How many disks there are. It matters only to a host's own range of colours. */
  readonly disks = input(8);

  protected readonly fill = computed(() => {
    const disk = this.hanoiDiskColor();
    // Where the hues come round again, they are darker.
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
