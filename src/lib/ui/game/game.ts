import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  numberAttribute,
  viewChild,
  type OnChanges,
  type OnInit,
  type SimpleChanges,
  type TemplateRef,
} from '@angular/core';
import { outputFromObservable } from '@angular/core/rxjs-interop';
import type { WinRule } from 'ngx-hanoi/core';
import { filter, map, observeOn, queueScheduler } from 'rxjs';
import { checkConfig } from '../../game/config';
import { GameService } from '../../game/game-service';
import type { PuzzleInput } from '../../game/playable-puzzle';
import { HanoiSession } from '../../session/session';
import type { HanoiDiskContext } from '../board/disk';
import { HanoiControls } from '../controls/controls';
import { HanoiDifficulty } from '../difficulty/difficulty';
import { HanoiGoal } from '../goal/goal';
import { HanoiLayout } from '../layout/layout';
import { HanoiMoveLog } from '../move-log/move-log';
import { provideHanoiIfAbsent } from '../provide-hanoi';
import { HanoiReadouts } from '../readouts/readouts';
import { HanoiTools } from '../tools/tools';
import { warnOfConflictingInputs } from './conflicting-inputs';

function optionalNumber(value: number | string | undefined): number | undefined {
  return value === undefined ? undefined : numberAttribute(value);
}

/**
 * The complete game. It shows the game of an ancestor's `provideHanoi()`, or creates its own if
 * there is none. Projected content marked `hanoiTop`, `hanoiSetup` or `hanoiLog` replaces that
 * part. Content marked `hanoiAside` stays in view with the board, and any other content goes above
 * the move log.
 */
@Component({
  selector: 'hanoi-game',
  exportAs: 'hanoiGame',
  imports: [
    HanoiControls,
    HanoiDifficulty,
    HanoiGoal,
    HanoiLayout,
    HanoiMoveLog,
    HanoiReadouts,
    HanoiTools,
  ],
  providers: [provideHanoiIfAbsent()],
  templateUrl: './game.html',
  styleUrl: './game.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiGame implements OnChanges, OnInit {
  /** This component's `GameService`, for reading the game's state and giving it commands. */
  readonly game = inject(GameService);

  /** The number of disks, 2 to 16. A change starts a new game. */
  readonly disks = input(undefined, { transform: optionalNumber });
  /** Which pegs a finished tower may stand on to win. A change starts a new game. */
  readonly winRule = input<WinRule>();
  /** A custom start and goal, in place of the classic tower. A change starts a new game. */
  readonly puzzle = input<PuzzleInput | null>();
  /**
   * The prefix of the game's storage keys, or `null` to save nothing. Later changes are ignored.
   */
  readonly storageKey = input<string | null>();
  /** The game's name for screen readers, to tell it from others on the page. */
  readonly label = input<string>();
  /** A template that draws each disk, in place of the default look. */
  readonly diskTemplate = input<TemplateRef<HanoiDiskContext>>();
  /**
   * The shortcut key to show on each move button, as in `{ AB: 'D' }`. This only labels the
   * buttons: you must handle the keys yourself.
   */
  readonly moveKeys = input<Readonly<Partial<Record<string, string>>>>();

  // Queued, so that these outputs emit after the records, the saves and all other listeners have
  // handled the event.
  readonly moved = outputFromObservable(this.game.moves$.pipe(observeOn(queueScheduler)));
  readonly won = outputFromObservable(this.game.wins$.pipe(observeOn(queueScheduler)));
  readonly closed = outputFromObservable(
    this.game.events$.pipe(
      filter(({ type }) => type === 'closed'),
      map((): void => undefined),
      observeOn(queueScheduler),
    ),
  );

  private readonly session = inject(HanoiSession);
  private isShown = false;

  protected readonly difficulty = viewChild(HanoiDifficulty);
  protected readonly hasTools = Object.values(this.game.help).includes(true);

  constructor() {
    if (typeof ngDevMode === 'undefined' || ngDevMode) {
      warnOfConflictingInputs(this.game, () => [
        this.disks(),
        this.winRule(),
        this.puzzle(),
        this.storageKey(),
      ]);
    }
  }

  ngOnChanges(changes: SimpleChanges<HanoiGame>): void {
    const { storageKey } = checkConfig({ storageKey: this.storageKey() });
    if (storageKey !== undefined) this.session.saveUnder(storageKey);
    if (!(changes.puzzle ?? changes.disks ?? changes.winRule)) return;
    const tower = checkConfig({ disks: this.disks(), winRule: this.winRule() });
    const puzzle = this.puzzle();
    const input = { ...tower, puzzle: puzzle ? this.game.rulebook.parse(puzzle) : undefined };
    if (this.isShown) this.session.changeTo(input);
    else this.session.startWith(input);
  }

  ngOnInit(): void {
    this.isShown = true;
  }
}
