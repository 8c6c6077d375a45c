import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Review } from 'ngx-hanoi/core';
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
  /** The milliseconds before each move; empty if they are not known. */
  readonly thoughts = input.required<readonly number[]>();
  readonly step = input.required<number>();
  readonly seek = output<number>();

  protected readonly texts = injectTexts();
  protected readonly data = computed(() => chartData(this.review(), this.thoughts()));
  protected readonly steps = computed(() => this.review().steps.length);

  /** Not by touch, where a drag may be the start of a scroll. */
  protected dragTo(event: PointerEvent, plot: HTMLElement): void {
    if (event.buttons === 1 && event.pointerType !== 'touch') this.seekTo(event, plot);
  }

  protected seekTo(event: PointerEvent, plot: HTMLElement): void {
    const { left, width } = plot.getBoundingClientRect();
    this.seek.emit(Math.round(((event.clientX - left) / width) * this.steps()));
  }
}
