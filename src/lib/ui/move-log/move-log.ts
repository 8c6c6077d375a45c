import {
  CdkFixedSizeVirtualScroll,
  CdkVirtualForOf,
  CdkVirtualScrollViewport,
} from '@angular/cdk/scrolling';
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  inject,
  viewChild,
} from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import type { Observable } from 'rxjs';
import { GameService } from '../../game/game-service';
import type { PlayedMove } from '../../game/move-history';
import { injectHanoiIntl } from '../intl/hanoi-intl';
import { HanoiTheme } from '../theme/theme';

/** Every move, newest first. */
@Component({
  selector: 'hanoi-move-log',
  imports: [CdkFixedSizeVirtualScroll, CdkVirtualForOf, CdkVirtualScrollViewport],
  templateUrl: './move-log.html',
  styleUrl: './move-log.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiMoveLog {
  private readonly viewport = viewChild.required(CdkVirtualScrollViewport);

  protected readonly game = inject(GameService);
  protected readonly intl = injectHanoiIntl();
  /** Gives the viewport its length. Rows count from the end, so the history is never copied. */
  protected readonly history$ = toObservable(this.game.history) as Observable<PlayedMove[]>;

  constructor() {
    // The viewport measures itself only at the start and when the window is resized.
    afterRenderEffect((onCleanup) => {
      const viewport = this.viewport();
      const observer = new ResizeObserver(() => viewport.checkViewportSize());
      observer.observe(viewport.elementRef.nativeElement);
      onCleanup(() => observer.disconnect());
    });
  }

  protected moveInRow(row: number): PlayedMove | undefined {
    const moves = this.game.history();
    return moves[moves.length - 1 - row];
  }

  protected trackRow(row: number): number {
    return row;
  }
}
