import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Mistake, Review } from 'ngx-hanoi/core';
import { injectTexts } from '../texts';
import { chartData } from './chart-data';

/** The moves left against the moves made, with the mistakes and the thinking time. */
@Component({
  selector: 'hanoi-review-chart',
  templateUrl: './chart.html',
  styleUrl: './chart.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewChart {
  readonly review = input.required<Review>();
  readonly mistakes = input.required<readonly Mistake[]>();
  /** The milliseconds before each move; empty if they are not known. */
  readonly thoughts = input.required<readonly number[]>();
  readonly step = input.required<number>();
  readonly seek = output<number>();

  protected readonly texts = injectTexts();
  protected readonly data = computed(() =>
    chartData(this.review(), this.mistakes(), this.thoughts()),
  );
  protected readonly steps = computed(() => this.review().steps.length);

  /** Only a press that began here seeks: a drag of the map may well end over the chart. */
  protected startDrag(event: PointerEvent, plot: HTMLElement): void {
    if (event.button === 0) plot.setPointerCapture(event.pointerId);
  }

  /** Not by touch, where a drag may be the start of a scroll. */
  protected dragTo(event: PointerEvent, plot: HTMLElement): void {
    if (event.pointerType !== 'touch') this.seekTo(event, plot);
  }

  protected seekTo(event: PointerEvent, plot: HTMLElement): void {
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    this.seek.emit(Math.round(((event.clientX - left) / width) * this.steps()));
  }
}
