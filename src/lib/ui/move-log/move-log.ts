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
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { audit, EMPTY, filter, map, share, startWith, switchMap } from 'rxjs';
import { AFTER_FRAME } from '../../game/after-frame';
import { isReplacement } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import type { PlayedMove } from '../../game/move-history';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiDiskColor } from '../theme/disk-color';
import { HanoiTheme } from '../theme/theme';
import { onResize } from '../view/on-resize';

/** The move log: a scrolling list of every move, newest first. */
@Component({
  selector: 'hanoi-move-log',
  imports: [CdkFixedSizeVirtualScroll, CdkVirtualForOf, CdkVirtualScrollViewport, HanoiDiskColor],
  templateUrl: './move-log.html',
  styleUrl: './move-log.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiMoveLog {
  private readonly viewport = viewChild(CdkVirtualScrollViewport);
  private readonly afterFrame = inject(AFTER_FRAME);

  protected readonly game = inject(GameService);
  protected readonly intl = injectHanoiIntl();
  /**
   * The viewport uses only this array's length. `moveInRow` indexes from the end, so the history is
   * never copied or reversed.
   */
  protected readonly history$ = this.game.events$.pipe(
    filter((event) => event.type === 'moved' || isReplacement(event)),
    audit(() => this.afterFrame),
    share(),
    startWith(null),
    map(() => this.game.history() as PlayedMove[]),
  );
  private readonly shown = toSignal(
    this.history$.pipe(map((moves) => ({ moves, count: moves.length }))),
    { requireSync: true },
  );
  protected readonly count = computed(() => this.shown().count);
  protected readonly none: PlayedMove[] = [];
  protected readonly rowHeight = 32;
  private readonly range = toSignal(
    toObservable(this.viewport).pipe(
      switchMap((viewport) => viewport?.renderedRangeStream ?? EMPTY),
    ),
    { initialValue: { start: 0, end: 0 } },
  );
  protected readonly listHeight = computed(
    () => (this.range().end - this.range().start) * this.rowHeight,
  );
  protected readonly slide = computed(
    () => `translateY(${(this.count() - this.range().start) * this.rowHeight}px)`,
  );
  /** Tracks rows by move number, so that a new move adds one row and leaves the others alone. */
  protected readonly trackRow = (row: number): number => this.count() - row;

  constructor() {
    // The viewport measures itself only at the start and when the window is resized.
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    onResize(element, () => this.viewport()?.checkViewportSize());
  }

  protected moveInRow(row: number): PlayedMove | undefined {
    return this.shown().moves[this.count() - 1 - row];
  }
}
