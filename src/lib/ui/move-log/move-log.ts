import {
  CdkFixedSizeVirtualScroll,
  CdkVirtualForOf,
  CdkVirtualScrollViewport,
} from '@angular/cdk/scrolling';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import type { Observable } from 'rxjs';
import { GameService } from '../../game/game-service';
import type { PlayedMove } from '../../game/move-history';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiDiskColor } from '../theme/disk-color';
import { HanoiTheme } from '../theme/theme';
import { afterPaint } from '../view/after-paint';
import { onResize } from '../view/on-resize';

/** Every move, newest first. */
@Component({
  selector: 'hanoi-move-log',
  imports: [CdkFixedSizeVirtualScroll, CdkVirtualForOf, CdkVirtualScrollViewport, HanoiDiskColor],
  templateUrl: './move-log.html',
  styleUrl: './move-log.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiMoveLog {
  private readonly viewport = viewChild.required(CdkVirtualScrollViewport);
  private readonly history = afterPaint(inject(GameService).history);

  protected readonly game = inject(GameService);
  protected readonly intl = injectHanoiIntl();
  protected readonly count = computed(() => this.history().length);
  /** Gives the viewport its length. Rows count from the end, so the history is never copied. */
  protected readonly history$ = toObservable(this.history) as Observable<PlayedMove[]>;

  constructor() {
    // The viewport measures itself only at the start and when the window is resized.
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    onResize(element, () => this.viewport().checkViewportSize());
  }

  protected moveInRow(row: number): PlayedMove | undefined {
    return this.game.isConcealed() ? undefined : this.history()[this.count() - 1 - row];
  }

  protected trackRow(row: number): number {
    return row;
  }
}
