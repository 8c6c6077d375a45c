import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { outputFromObservable } from '@angular/core/rxjs-interop';
import { MatButton, MatIconButton } from '@angular/material/button';
import {
  formatTime,
  GameService,
  HanoiGoal,
  HanoiIcon,
  HanoiKeys,
  HanoiPlayArea,
  HanoiSolver,
  HanoiTheme,
  injectHanoiIntl,
} from 'ngx-hanoi';
import { puzzleId } from 'ngx-hanoi/core';
import { startWith } from 'rxjs';
import { EMBED_LINK } from './provide-embed';
import { targetPegs } from './target-pegs';

/** An embedded puzzle's board, under a bar with the move count, goal, help buttons and Reset. */
@Component({
  selector: 'app-embed-board',
  imports: [HanoiGoal, HanoiIcon, HanoiPlayArea, MatButton, MatIconButton],
  templateUrl: './embed-board.html',
  styleUrl: './embed-board.scss',
  hostDirectives: [HanoiKeys, HanoiTheme],
  host: { role: 'group', '[attr.aria-label]': 'label() || intl().game' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmbedBoard {
  readonly label = input<string | null>();
  readonly won = outputFromObservable(inject(GameService).wins$);

  protected readonly link = inject(EMBED_LINK);
  protected readonly game = inject(GameService);
  protected readonly solver = inject(HanoiSolver);
  protected readonly intl = injectHanoiIntl();
  protected readonly formatTime = formatTime;
  protected readonly isWon = computed(() => this.game.phase() === 'won');
  /**
   * The status line can state a tower's goal in words. Other goals need a picture, because disks
   * can hide the outlines on the board.
   */
  protected readonly showsGoal = !targetPegs(this.link.puzzle);
  protected readonly hasHelp = Object.values(this.link.help).includes(true);

  constructor() {
    const { puzzle } = this.link;
    // Check after every event too, because erasing the save resets the game to the classic tower.
    this.game.events$.pipe(startWith(null)).subscribe(() => {
      if (puzzleId(this.game.puzzle()) !== puzzleId(puzzle)) this.game.newGame({ puzzle });
    });
  }
}
