import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import {
  formatTime,
  GameService,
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

/** The board, under one bar with the count, the help that is allowed and Reset. */
@Component({
  selector: 'app-embed-board',
  imports: [HanoiIcon, HanoiPlayArea, MatButton, MatIconButton],
  templateUrl: './embed-board.html',
  styleUrl: './embed-board.scss',
  hostDirectives: [HanoiKeys, HanoiTheme],
  host: { role: 'group', '[attr.aria-label]': 'intl().game' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EmbedBoard {
  protected readonly link = inject(EMBED_LINK);
  protected readonly game = inject(GameService);
  protected readonly solver = inject(HanoiSolver);
  protected readonly intl = injectHanoiIntl();
  protected readonly formatTime = formatTime;
  protected readonly isWon = computed(() => this.game.phase() === 'won');
  protected readonly hasHelp = Object.values(this.link.help).includes(true);

  constructor() {
    const { puzzle } = this.link;
    // Not only at first: a game whose save is erased goes back to the classic tower.
    this.game.events$.pipe(startWith(null)).subscribe(() => {
      if (puzzleId(this.game.puzzle()) !== puzzleId(puzzle)) this.game.newGame({ puzzle });
    });
  }
}
