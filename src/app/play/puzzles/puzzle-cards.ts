import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { GameService, HanoiDialogs, HanoiSaveWarning } from 'ngx-hanoi';
import { parsePosition } from 'ngx-hanoi/core';
import { ActiveMode } from '../mode';
import { LinkOpener } from './link-opener';
import { PuzzleCard } from './puzzle-card';
import { PUZZLE_TEXTS } from './puzzle-texts';
import { scramble } from './random-puzzles';

@Component({
  selector: 'app-puzzle-cards',
  imports: [HanoiSaveWarning, PuzzleCard],
  template: `
    @let words = texts();
    <hanoi-save-warning />
    <section [attr.aria-label]="words.title">
      @if (game.isInProgress()) {
        <app-puzzle-card
          [name]="words.resume.title"
          [line]="words.resume.line(game.disks(), game.moveCount())"
          [picture]="game.position()"
          (chosen)="opener.showBoard()"
        />
      }
      <app-puzzle-card
        [name]="words.scramble.title"
        [line]="words.scramble.line"
        [picture]="pictures.scramble"
        (chosen)="playScramble()"
      />
      <app-puzzle-card
        [name]="words.editor.title"
        [line]="words.editor.line"
        [picture]="pictures.editor"
        (chosen)="openEditor()"
      />
    </section>
  `,
  styleUrl: './puzzle-cards.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleCards {
  private readonly dialogs = inject(HanoiDialogs);
  private readonly classic = inject(ActiveMode).classic.game;

  protected readonly game = inject(GameService);
  protected readonly opener = inject(LinkOpener);
  protected readonly texts = inject(PUZZLE_TEXTS);
  protected readonly pictures = { scramble: parsePosition('BACAB'), editor: parsePosition('ACCB') };

  protected playScramble(): void {
    // Two disks have too few positions to be worth scrambling.
    this.game.newGame({ puzzle: scramble(Math.max(this.classic.tower().disks, 3)) });
  }

  protected openEditor(): void {
    void this.dialogs.open(async () => (await import('./editor-dialog')).EditorDialog);
  }
}
