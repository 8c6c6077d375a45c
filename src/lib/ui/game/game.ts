import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  Injector,
  input,
  numberAttribute,
  viewChild,
  type OnChanges,
  type SimpleChanges,
  type TemplateRef,
} from '@angular/core';
import { outputFromObservable, takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { puzzleId, type WinRule } from 'ngx-hanoi/core';
import { filter, map } from 'rxjs';
import { checkConfig } from '../../game/config';
import { GameService } from '../../game/game-service';
import { parsePuzzle, type PuzzleInput } from '../../game/playable-puzzle';
import type { HanoiDiskContext } from '../board/disk';
import { HanoiControls } from '../controls/controls';
import { HanoiDialogs } from '../dialogs/dialogs';
import { HanoiDifficulty } from '../difficulty/difficulty';
import { HanoiGoal } from '../goal/goal';
import { injectIntl } from '../intl/hanoi-intl';
import { HanoiKeys } from '../keys/keys';
import { HanoiMoveLog } from '../move-log/move-log';
import { HanoiPlayArea } from '../play-area/play-area';
import { HanoiReadouts } from '../readouts/readouts';
import { provideSession, Session } from '../session/session';
import { useTheme } from '../theme/theme';
import { HanoiTools } from '../tools/tools';

function optionalNumber(value: number | string | undefined): number | undefined {
  return value === undefined ? undefined : numberAttribute(value);
}

/** The whole game. It plays the game of an ancestor's `provideHanoi()`, or else one of its own. */
@Component({
  selector: 'hanoi-game',
  exportAs: 'hanoiGame',
  imports: [
    HanoiControls,
    HanoiDifficulty,
    HanoiGoal,
    HanoiKeys,
    HanoiMoveLog,
    HanoiPlayArea,
    HanoiReadouts,
    HanoiTools,
    MatButton,
  ],
  providers: [
    provideSession(() => inject(Session, { skipSelf: true, optional: true }) ?? new Session({})),
  ],
  templateUrl: './game.html',
  styleUrl: './game.scss',
  host: { class: 'hanoi-theme' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiGame implements OnChanges {
  /** The game on show, to read and to drive. */
  readonly game = inject(GameService);

  /** The number of disks, 2 to 16. A change starts a new game. */
  readonly disks = input(undefined, { transform: optionalNumber });
  /** Where a tower wins. A change starts a new game. */
  readonly winRule = input<WinRule>();
  /** Any start and goal, in place of the classic tower. A change starts a new game. */
  readonly puzzle = input<PuzzleInput | null>();
  /** The prefix of the keys to save under, or `null` to save nothing. It is read once. */
  readonly storageKey = input<string | null>();
  /** Replaces the look of a disk. */
  readonly diskTemplate = input<TemplateRef<HanoiDiskContext>>();

  readonly moved = outputFromObservable(this.game.moves$);
  readonly won = outputFromObservable(this.game.wins$);
  readonly closed = outputFromObservable(
    this.game.events$.pipe(
      filter(({ type }) => type === 'closed'),
      map((): void => undefined),
    ),
  );

  private readonly session = inject(Session);
  private readonly injector = inject(Injector);
  private readonly controls = viewChild(HanoiControls);
  private readonly reopenButton = viewChild('reopen', { read: ElementRef<HTMLElement> });

  protected readonly intl = injectIntl();

  constructor() {
    useTheme();
    // Inputs outrank saved settings. Only a `puzzle` outranks a saved game in progress on another.
    this.session.afterLoad = () => {
      if (this.game.phase() === 'ready' || this.puzzle()) this.applyInputs();
    };
    inject(HanoiDialogs)
      .focusWanted$.pipe(takeUntilDestroyed())
      .subscribe(() => this.focusLeadButton());
  }

  ngOnChanges(changes: SimpleChanges<HanoiGame>): void {
    const { storageKey } = checkConfig({ storageKey: this.storageKey() });
    if (storageKey !== undefined) this.session.storageKey = storageKey;
    const change = changes.puzzle ?? changes.disks ?? changes.winRule;
    if (!change || (change.firstChange && this.game.phase() !== 'ready')) return;
    if (changes.puzzle?.previousValue && !this.puzzle()) this.game.newGame({});
    this.applyInputs();
  }

  protected openAgain(): void {
    this.game.reset();
    this.focusLeadButton();
  }

  private applyInputs(): void {
    const input = this.puzzle();
    if (input) {
      const puzzle = parsePuzzle(input);
      if (puzzleId(puzzle) !== puzzleId(this.game.puzzle())) this.game.newGame({ puzzle });
      return;
    }
    const tower = this.game.tower();
    const disks = this.disks() ?? tower.disks;
    const winRule = this.winRule() ?? tower.winRule;
    if (disks !== tower.disks || winRule !== tower.winRule) this.game.newGame({ disks, winRule });
  }

  private focusLeadButton(): void {
    const focus = (): void => (this.controls() ?? this.reopenButton()?.nativeElement)?.focus();
    afterNextRender(focus, { injector: this.injector });
  }
}
