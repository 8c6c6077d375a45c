import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { download } from '../../shared/download';
import { CHECK_TEXTS } from '../check-texts';
import type { Series } from './groups';

/** The plot's edges, in the SVG's own units. The legend is to its right. */
const PLOT = { left: 68, right: 540, top: 16, bottom: 316 };
const LEGEND_ROW = 24;
const LONGEST_NAME = 48;
// The lists of colours, dashes and markers differ in length, so that lines get different
// combinations and can be told apart in greyscale too.
const DASHES = ['none', '8 4', '2 4', '10 4 2 4', '14 6'];
const MARKERS = [
  'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0',
  'M-4.5-4.5h9v9h-9z',
  'M0-6l6 10h-12z',
  'M0-6l6 6l-6 6l-6-6z',
  'M0 6l6-10h-12z',
  'M-2-6h4v4h4v4h-4v4h-4v-4h-4v-4h4z',
];

/**
 * Plots the share solved against the number of disks, with 95% intervals. It is styled with SVG
 * attributes, so that the saved file needs no CSS.
 */
@Component({
  selector: 'app-share-figure',
  imports: [MatButton],
  templateUrl: './share-figure.html',
  styleUrl: './share-figure.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareFigure {
  readonly series = input.required<readonly Series[]>();

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly plot = PLOT;
  protected readonly figure = computed(() => {
    const series = this.series()
      .map(({ shares, ...each }) => ({
        ...each,
        points: shares.flatMap(({ disks, share, low = 0, high = 1 }) =>
          disks === undefined || share === undefined ? [] : { disks, share, low, high },
        ),
      }))
      .filter(({ points }) => points.length > 0);
    const sizes = [...new Set(series.flatMap(({ points }) => points.map(({ disks }) => disks)))];
    if (sizes.length === 0) return undefined;

    const least = Math.min(...sizes);
    const band = (PLOT.right - PLOT.left) / (Math.max(...sizes) - least + 1);
    const xOf = (disks: number): number => PLOT.left + (disks - least + 0.5) * band;
    const yOf = (share: number): number => PLOT.bottom - 8 - share * (PLOT.bottom - 8 - PLOT.top);
    // Offset the groups sideways, so that points with equal shares do not hide each other.
    const shift = Math.min(12, (0.7 * band) / series.length);
    const lines = series.map(({ name = '', color, points }, index) => {
      const dots = points.map(({ disks, share, low, high }) => {
        const x = xOf(disks) + (index - (series.length - 1) / 2) * shift;
        return {
          at: `${x} ${yOf(share)}`,
          bar: `M${x - 3} ${yOf(low)}h6m-3 0V${yOf(high)}m-3 0h6`,
        };
      });
      return {
        name: name.length > LONGEST_NAME ? `…${name.slice(-LONGEST_NAME)}` : name,
        color,
        dots,
        path: `M${dots.map(({ at }) => at).join('L')}`,
        dash: DASHES[index % DASHES.length],
        marker: MARKERS[index % MARKERS.length],
        legend: `translate(${PLOT.right + 40} ${PLOT.top + 8 + index * LEGEND_ROW})`,
      };
    });
    const width =
      PLOT.right + Math.max(...lines.map(({ name }) => (name ? 80 + widthOf(name) : 16)));
    const height = Math.max(PLOT.bottom + 52, PLOT.top + lines.length * LEGEND_ROW);
    return {
      width,
      height,
      levels: [0, 0.25, 0.5, 0.75, 1].map((share) => ({
        y: yOf(share),
        label: this.texts().percent(share),
      })),
      sizes: sizes.map((disks) => ({ x: xOf(disks), disks })),
      lines,
    };
  });

  protected save(svg: Element): void {
    const text = new XMLSerializer().serializeToString(svg);
    // XML allows few control characters, and a model's name may have any.
    download(
      new File([text.replace(/\p{Cc}/gu, ' ')], 'hanoi-share-solved.svg', {
        type: 'image/svg+xml',
      }),
    );
  }
}

/** Overestimates a text's width, since the saved figure may be shown in a different font. */
function widthOf(text: string): number {
  return 8 * text.length + 6 * (text.match(/[^ -~]|[A-Zmw]/g)?.length ?? 0);
}
