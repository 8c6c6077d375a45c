import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { SolvedShare } from 'ngx-hanoi/batch';
import { CHECK_TEXTS } from '../check-texts';

/** One group of a batch. */
export interface Series {
  readonly name?: string;
  readonly color: string;
  readonly shares: readonly SolvedShare[];
}

/** One figure against the number of disks, with a line for each group. */
@Component({
  selector: 'app-size-chart',
  template: `
    @if (chart(); as chart) {
      <ng-content />
      <svg
        role="img"
        [attr.aria-label]="measure() === 'share' ? texts().shares : texts().firstErrors"
      >
        @for (level of chart.levels; track $index) {
          <line class="grid" x2="100%" [attr.y1]="level.y" [attr.y2]="level.y" />
          <text
            x="-10"
            dy="4"
            text-anchor="end"
            [attr.y]="level.y"
            [textContent]="level.label"
          ></text>
        }
        @for (size of chart.sizes; track $index) {
          <text y="100%" dy="18" [attr.x]="size.x" [textContent]="size.label"></text>
        }
        <text x="50%" y="100%" dy="33">{{ texts().fields.disks }}</text>
        @for (line of chart.lines; track $index) {
          <g data-testid="series" [style.color]="line.color">
            <title [textContent]="line.name"></title>
            @for (dot of line.dots; track $index) {
              @let last = line.dots[$first ? 0 : $index - 1];
              <line [attr.x1]="last.x" [attr.y1]="last.y" [attr.x2]="dot.x" [attr.y2]="dot.y" />
              <circle r="3.5" [attr.cx]="dot.x" [attr.cy]="dot.y" />
            }
          </g>
        }
      </svg>
    }
  `,
  styleUrl: './size-chart.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SizeChart {
  readonly series = input.required<readonly Series[]>();
  readonly measure = input.required<'share' | 'firstError'>();

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly chart = computed(() => {
    const measure = this.measure();
    const pointsOf = ({ shares }: Series): { disks: number; value: number }[] =>
      shares.flatMap(({ disks, [measure]: value }) =>
        disks === undefined || value === undefined ? [] : { disks, value },
      );
    const values = this.series()
      .flatMap(pointsOf)
      .map(({ value }) => value);
    const sizes = [
      ...new Set(this.series().flatMap(({ shares }) => shares.flatMap(({ disks }) => disks ?? []))),
    ];
    if (values.length === 0) return undefined;

    const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
    const top = measure === 'share' ? 1 : 2 * Math.ceil(Math.max(...values) / 2);
    const format = measure === 'share' ? this.texts().percent : this.texts().number;
    const xOf = (disks: number): string =>
      `${most > least ? (100 * (disks - least)) / (most - least) : 50}%`;
    const yOf = (value: number): string => `${100 - (100 * value) / top}%`;
    return {
      levels: [0, top / 2, top].map((value) => ({ y: yOf(value), label: format(value) })),
      sizes: sizes
        .filter((disks) => sizes.length <= 12 || disks % 2 === 0)
        .map((disks) => ({ x: xOf(disks), label: disks })),
      lines: this.series().map((series) => ({
        ...series,
        dots: pointsOf(series).map(({ disks, value }) => ({ x: xOf(disks), y: yOf(value) })),
      })),
    };
  });
}
