import {
  afterNextRender,
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  input,
  linkedSignal,
  type TemplateRef,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { legalMovesOn, type Peg } from 'ngx-hanoi/core';
import { HanoiSolver } from '../../session/solver';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { starsFor } from '../../game/stars';
import { HanoiPreferences } from '../../storage/preferences';
import { HanoiBoard, type HanoiLift } from '../board/board';
import type { HanoiDiskContext } from '../board/disk';
import { Prompts } from '../dialogs/prompts';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiSaveWarning } from '../status/save-warning';
import { HanoiStatusLine } from '../status/status-line';
import { HanoiTheme } from '../theme/theme';
import { GameView } from '../view/game-view';

/** The game's interactive board, with its move buttons and the status line. */
@Component({
  selector: 'hanoi-play-area',
  imports: [HanoiBoard, HanoiSaveWarning, MatButton],
  templateUrl: './play-area.html',
  styleUrl: './play-area.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiPlayArea {
  /** A template that draws each disk, in place of the default look. */
  readonly diskTemplate = input<TemplateRef<HanoiDiskContext>>();
  /**
   * The shortcut key to show on each move button, as in `{ AB: 'D' }`. This only labels the
   * buttons: you must handle the keys yourself.
   */
  readonly moveKeys = input<Readonly<Partial<Record<string, string>>>>();

  private readonly changeDetector = inject(ChangeDetectorRef);
  private readonly keyTimeout = inject(HANOI_CONFIG).keyTimeout;
  private readonly moveMs = inject(HANOI_CONFIG).moveDuration;
  private readonly autoStart = inject(HANOI_CONFIG).autoStart;
  private readonly speed = inject(HanoiPreferences).speed;
  private readonly lastEvent = toSignal(inject(GameService).events$);
  /** The peg whose press was just refused, so that the click that follows is not refused again. */
  private refusedPeg: Peg | undefined;

  protected readonly game = inject(GameService);
  protected readonly solver = inject(HanoiSolver);
  protected readonly status = inject(HanoiStatusLine);
  protected readonly view = inject(GameView);
  protected readonly intl = injectHanoiIntl();
  protected readonly layout = computed(() => this.game.engine().layout);
  protected readonly buttonsByPeg = computed(() => {
    const { pegs, moves } = this.layout();
    return pegs.map((peg) => moves.filter(({ from }) => from === peg));
  });

  protected readonly isLocked = computed(
    () => !this.game.takesMoves() || this.solver.autoSolving(),
  );
  /**
   * Quick play suits `autoStart` games, where players tap fast, and restricted rules, which often
   * move the same disk twice in a row.
   */
  protected readonly isQuickPlay = computed(() => this.autoStart || this.layout().rule !== 'any');
  protected readonly legalMoves = computed(() => legalMovesOn(this.layout(), this.game.position()));
  /**
   * The goals to outline. Several would overlap unless they are whole towers, so other puzzles show
   * only the nearest.
   */
  protected readonly goals = computed(() => {
    const { goals } = this.game.puzzle();
    const isClear = goals.length === 1 || this.game.isClassic();
    return isClear ? goals : [this.game.engine().nearestGoal(this.game.position())];
  });
  protected readonly clash = computed(() => {
    const event = this.lastEvent();
    return event?.type === 'refused' && 'onto' in event.reason ? event.reason : undefined;
  });
  protected readonly cheer = computed(() => {
    const event = this.lastEvent();
    if (event?.type !== 'won') return undefined;
    return starsFor(event.win) === 3 ? 'perfect' : 'won';
  });
  protected readonly lift = computed<HanoiLift | null>(() => {
    const departure = this.game.departure();
    const timeLimit = departure?.input === 'keys' ? this.keyTimeout : undefined;
    return departure && { peg: departure.peg, timeLimit };
  });
  protected readonly moveDuration = computed(() =>
    this.solver.autoSolving() ? Math.min(900 / this.speed(), 2 * this.moveMs) : this.moveMs,
  );
  /** The opening animation plays until the game first leaves `ready`. */
  protected readonly isEntering = linkedSignal<boolean, boolean>({
    source: () => this.game.phase() === 'ready',
    computation: (isReady, previous) => isReady && (previous?.value ?? true),
  });

  constructor() {
    const prompts = inject(Prompts);
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    const destroyRef = inject(DestroyRef);
    this.view.moveKeys = this.moveKeys;
    afterNextRender(() => {
      destroyRef.onDestroy(this.view.watch(element));
      void prompts.showIntroIfNew();
    });
  }

  protected prepareForDrag(peg: Peg): void {
    // Render now, because a quick player can press again before the last move has been drawn.
    this.changeDetector.detectChanges();
    // A locked board starts no drag, so send the press as a tap: its refusal tells the player why.
    this.refusedPeg = this.isLocked() ? peg : undefined;
    if (this.refusedPeg) this.game.tap(peg);
  }

  protected tap(peg: Peg): void {
    if (peg !== this.refusedPeg || !this.isLocked()) this.game.tap(peg);
    this.refusedPeg = undefined;
  }
}
