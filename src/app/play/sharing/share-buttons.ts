import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA } from '@angular/material/dialog';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { GameService, type GameSnapshot } from 'ngx-hanoi';
import { engineOf, reviewGame } from 'ngx-hanoi/core';
import { Sharing } from './sharing';
import { SHARING_TEXTS } from './sharing-texts';

/** The Share and Export buttons of the results and review dialogs. */
@Component({
  selector: 'app-share-buttons',
  imports: [MatButton, MatMenu, MatMenuItem, MatMenuTrigger],
  providers: [Sharing],
  template: `
    <ng-content>
      @if (isWon) {
        <button type="button" matButton (click)="sharing.copyGameLink(game())">
          {{ texts()[label()] }}
        </button>
      }
    </ng-content>
    <button type="button" matButton [matMenuTriggerFor]="menu">{{ texts().export }}</button>
    <mat-menu #menu [aria-label]="texts().export">
      @for (format of formats; track format) {
        <button type="button" mat-menu-item (click)="sharing.download(game(), format)">
          {{ texts().formats[format] }}
        </button>
      }
    </mat-menu>
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShareButtons {
  /**
   * The Share button's text. The default warns that the link shows the solution, to tell it apart
   * from Daily's Share, which shows only the result.
   */
  readonly label = input<'share' | 'shareSolution'>('shareSolution');

  protected readonly sharing = inject(Sharing);
  protected readonly texts = inject(SHARING_TEXTS);
  protected readonly formats = ['csv', 'json'] as const;
  private readonly given = inject<GameSnapshot | null>(MAT_DIALOG_DATA);
  private readonly inPlay = inject(GameService);
  protected readonly isWon = isWon(this.game());

  /** Read at each use, because "Review anyway" marks the game as assisted after this is created. */
  protected game(): GameSnapshot {
    return this.given ?? this.inPlay.snapshot();
  }
}

function isWon({ puzzle, moves }: GameSnapshot): boolean {
  return reviewGame(engineOf(puzzle), moves).steps.at(-1)?.movesLeft === 0n;
}
