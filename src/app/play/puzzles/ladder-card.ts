import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { GameService, HanoiRecords, HanoiSession, HanoiStars } from 'ngx-hanoi';
import { diskCount, layoutOf, tower, type Puzzle, type Rules } from 'ngx-hanoi/core';
import { ladderOf } from '../../shared/rules/ladders';
import { RULES_TEXTS } from '../../shared/rules/rules-texts';
import { LinkOpener } from './link-opener';
import { PuzzleCard } from './puzzle-card';
import { PUZZLE_TEXTS } from './puzzle-texts';

/**
 * The towers of one set of rules, each with its stars. Clicking the card opens the next tower to
 * win.
 */
@Component({
  selector: 'app-ladder-card',
  imports: [HanoiStars, PuzzleCard],
  template: `
    <app-puzzle-card
      [name]="rulesTexts().name(rules())"
      [line]="rulesTexts().line(rules())"
      [picture]="picture"
      [layout]="layout()"
      (chosen)="play(next().puzzle)"
    >
      <div role="group" [attr.aria-label]="rulesTexts().name(rules())">
        @for (rung of rungs(); track rung.disks) {
          <button
            type="button"
            [class.next]="rung === next()"
            [attr.aria-label]="texts().rung(rung.disks, rung.stars)"
            (click)="play(rung.puzzle)"
          >
            {{ rung.disks }}
            <hanoi-stars aria-hidden="true" [stars]="rung.stars" />
          </button>
        }
      </div>
    </app-puzzle-card>
  `,
  styleUrl: './ladder-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LadderCard {
  readonly rules = input.required<Rules>();

  private readonly game = inject(GameService);
  private readonly session = inject(HanoiSession);
  private readonly records = inject(HanoiRecords);
  private readonly opener = inject(LinkOpener);

  protected readonly texts = inject(PUZZLE_TEXTS);
  protected readonly rulesTexts = inject(RULES_TEXTS);
  protected readonly picture = tower(4, 'A');
  protected readonly layout = computed(() => layoutOf(this.rules()));
  protected readonly rungs = computed(() =>
    ladderOf(this.rules()).map((puzzle) => ({
      puzzle,
      disks: diskCount(puzzle.start),
      stars: this.records.of(puzzle)?.stars ?? 0,
    })),
  );
  protected readonly next = computed(() => {
    const rungs = this.rungs();
    return rungs[Math.min(rungs.findLastIndex(({ stars }) => stars > 0) + 1, rungs.length - 1)];
  });

  /**
   * Opens a tower, or continues it if it is already in progress. Another unfinished game is
   * replaced without asking, because Bring it back can restore it.
   */
  protected async play(puzzle: Puzzle): Promise<void> {
    await this.session.offer(puzzle, () => Promise.resolve(true));
    if (this.game.phase() === 'won') this.game.reset();
    this.opener.showBoard();
  }
}
