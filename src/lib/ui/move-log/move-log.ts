import {
  CdkFixedSizeVirtualScroll,
  CdkVirtualForOf,
  CdkVirtualScrollViewport,
} from '@angular/cdk/scrolling';
import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toObservable } from '@angular/core/rxjs-interop';
import type { Observable } from 'rxjs';
import { GameService } from '../../game/game-service';
import type { PlayedMove } from '../../game/move-history';
import { injectIntl } from '../intl/hanoi-intl';
import { useTheme } from '../theme/theme';

/** Every move, newest first. */
@Component({
  selector: 'hanoi-move-log',
  imports: [CdkFixedSizeVirtualScroll, CdkVirtualForOf, CdkVirtualScrollViewport],
  templateUrl: './move-log.html',
  styleUrl: './move-log.scss',
  host: { class: 'hanoi-theme' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiMoveLog {
  protected readonly game = inject(GameService);
  protected readonly intl = injectIntl();
  /** Gives the viewport its length. Rows count from the end, so the history is never copied. */
  protected readonly history$ = toObservable(this.game.history) as Observable<PlayedMove[]>;

  constructor() {
    useTheme();
  }

  protected moveInRow(row: number): PlayedMove | undefined {
    const moves = this.game.history();
    return moves[moves.length - 1 - row];
  }

  protected trackRow(row: number): number {
    return row;
  }
}
