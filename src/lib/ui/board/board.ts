import {
  CDK_DRAG_CONFIG,
  CdkDrag,
  CdkDragPreview,
  CdkDropList,
  type CdkDragRelease,
  type CdkDragStart,
} from '@angular/cdk/drag-drop';
import {
  afterRenderEffect,
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  linkedSignal,
  output,
  viewChild,
  type TemplateRef,
  type InputSignal,
} from '@angular/core';
import {
  CLASSIC_LAYOUT,
  diskCount,
  disksOn,
  isSameMove,
  pegIndex,
  topDisk,
  type DiskMove,
  type Move,
  type Peg,
  type Position,
} from 'ngx-hanoi/core';
import { injectHanoiIntl } from '../intl/inject-intl';
import { rankOf } from '../theme/rank';
import { HanoiTheme } from '../theme/theme';
import { isMotionReduced } from '../view/animate';
import { onResize } from '../view/on-resize';
import { Confetti } from './confetti';
import { Disk, type HanoiDiskContext } from './disk';
import { DiskDrag } from './disk-drag';
import { DiskMotion, type HanoiClash } from './disk-motion';
import { GoalOutline } from './goal-outline';
import { TapFilter } from './tap-filter';

/** A peg whose top disk is lifted. */
export interface HanoiLift {
  readonly peg: Peg;
  /** If set, the board shows a countdown bar that lasts this many milliseconds. */
  readonly timeLimit?: number;
}

/**
 * Draws a position, and emits the player's taps and drags. It enforces no rules and needs no
 * `GameService`.
 */
@Component({
  selector: 'hanoi-board',
  imports: [CdkDrag, CdkDragPreview, CdkDropList, Confetti, Disk, GoalOutline],
  // Raise the drag threshold, so that a click that slips a few pixels still counts as a tap.
  viewProviders: [
    {
      provide: CDK_DRAG_CONFIG,
      useValue: { dragStartThreshold: 12, pointerDirectionChangeThreshold: 5 },
    },
  ],
  templateUrl: './board.html',
  styleUrls: ['./board.scss', './marks.scss', './motion.scss'],
  hostDirectives: [HanoiTheme],
  host: {
    role: 'group',
    '[attr.aria-label]': 'label() ?? intl().board',
    '(window:blur)': 'drag.isAbandoned.set(true)',
    '(document:keydown.escape)': 'drag.cancel()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiBoard {
  readonly position = input.required<Position>();
  /** The pegs to draw. If the layout restricts moves, arrows on the base show the allowed ones. */
  readonly layout = input(CLASSIC_LAYOUT);
  /** The board's name for screen readers. */
  readonly label = input<string>();
  /** Makes the pegs buttons and the disks draggable. */
  readonly interactive = input(false, { transform: booleanAttribute });
  /** Labels the pegs Source, Auxiliary and Target. */
  readonly showRoles = input(false, { transform: booleanAttribute });
  /** Hides the disks and the goal outlines, and draws only the pegs. */
  readonly concealed = input(false, { transform: booleanAttribute });
  /** Disables dragging, and cancels any drag in progress. */
  readonly locked = input(false, { transform: booleanAttribute });
  /** While a disk is lifted or dragged, the board marks the pegs that these moves let it go to. */
  readonly legalMoves = input<readonly Move[]>([]);
  readonly lift = input<HanoiLift | null>(null);
  /** A move to highlight as a hint. */
  readonly hint = input<Move>();
  /** Labels each of these disks with the peg that it must go to. */
  readonly aims = input<readonly DiskMove[]>();
  /** Goal positions, drawn as dashed outlines on the pegs. */
  readonly goals = input<readonly Position[]>([]);
  /** A refused move. Each new object shakes the refused disk, and marks the disk that blocks it. */
  readonly clash = input<HanoiClash>();
  /** Plays the win animation, a ripple through the disks. `perfect` adds confetti. */
  readonly cheer: InputSignal<'won' | 'perfect' | undefined> = input<'won' | 'perfect'>();
  /** Draws a bracket around disks 1 to this number, on each peg that holds any of them. */
  readonly bracket = input<number>();
  /** How many milliseconds a disk takes to travel. */
  readonly moveDuration = input(340);
  readonly diskTemplate = input<TemplateRef<HanoiDiskContext>>();
  /**
   * Normally the second tap of a double tap is ignored if it would lift a disk. With `quickPlay` it
   * counts, provided that a tap on another peg follows within 500 ms.
   */
  readonly quickPlay = input(false, { transform: booleanAttribute });

  /** Emits when a pointer goes down on a peg. A tap or a drag may follow. */
  readonly pegPress = output<Peg>();
  readonly pegTap = output<Peg>();
  readonly diskDrag = output<Peg>();
  /** Emits when a disk is dropped on another peg, whether or not the move is legal. */
  readonly diskDrop = output<Move>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly countdown = viewChild<ElementRef<HTMLElement>>('countdown');
  private readonly motion = new DiskMotion(this.element);
  private readonly taps = new TapFilter();

  protected readonly intl = injectHanoiIntl();
  protected readonly drag = new DiskDrag({
    board: this.element,
    position: this.position,
    locked: this.locked,
    onRelease: (release) => this.motion.startFrom(release),
  });
  protected readonly disks = computed(() => diskCount(this.position()));
  protected readonly towers = computed(() =>
    this.layout().pegs.map((peg) => ({
      peg,
      disks: this.concealed() ? [] : disksOn(this.position(), peg),
    })),
  );
  /**
   * Each disk's peg and level. Always sorted largest first, so that a move updates one element and
   * never reorders the DOM.
   */
  protected readonly places = computed(() =>
    this.towers()
      .flatMap(({ peg, disks }) => disks.map((disk, level) => ({ disk, peg, level })))
      .sort((one, other) => other.disk - one.disk),
  );
  protected readonly liftedDisk = computed(() => this.topOf(this.lift()?.peg));
  /** For each peg, the arrow that shows the allowed moves to the next peg. The last wraps to A. */
  protected readonly arrows = computed(() => {
    const { pegs, moves, rule } = this.layout();
    const allows = (from: Peg, to: Peg): boolean =>
      moves.some((move) => isSameMove(move, { from, to }));
    return pegs.map((peg, index) => {
      const next = pegs.at(index + 1);
      if (rule === 'any' || !allows(peg, next ?? 'A')) return '';
      return next ? (allows(next, peg) ? '⇄' : '→') : '→A';
    });
  });
  private readonly departure = computed(() => this.drag.from() ?? this.lift()?.peg);
  // The style of each peg's landing mark. A hidden mark retains its last style, so that a move only
  // changes its opacity and causes no layout.
  protected readonly landings = linkedSignal<Peg[], Partial<Record<Peg, string>>>({
    source: () => [...this.targets(), this.hint()?.to ?? []].flat(),
    computation: (pegs, last) => {
      const styleOn = (peg: Peg): string => {
        const from = this.targets().includes(peg) ? this.departure() : this.hint()?.from;
        const rank = rankOf(this.topOf(from) ?? 1, this.disks());
        return `--_rank: ${rank}; --_level: ${disksOn(this.position(), peg).length}`;
      };
      return { ...last?.value, ...Object.fromEntries(pegs.map((peg) => [peg, styleOn(peg)])) };
    },
  });
  protected readonly lastLifted = linkedSignal<HanoiLift | null, Peg>({
    source: this.lift,
    computation: (lift, last) => lift?.peg ?? last?.value ?? 'A',
  });
  protected readonly targets = computed(() =>
    this.legalMoves().flatMap(({ from, to }) => (from === this.departure() ? to : [])),
  );
  protected readonly hintArc = computed(() => {
    const hint = this.hint();
    if (!hint || this.departure()) return undefined;
    const [from, to] = [pegIndex(hint.from), pegIndex(hint.to)];
    const style = { '--_first': Math.min(from, to), '--_span': Math.abs(to - from) };
    return { style, isLeftward: to < from };
  });

  constructor() {
    onResize(this.element, () => this.motion.remeasure());
    afterRenderEffect(() => {
      this.layout();
      this.motion.remeasure();
    });
    afterRenderEffect(() => {
      // Also run when a drag ends without a move, to animate the disk back to its peg.
      this.drag.from();
      this.motion.show(
        { position: this.position(), lifted: this.liftedDisk() },
        this.moveDuration(),
      );
    });
    afterRenderEffect(() => {
      const clash = this.clash();
      if (clash) this.motion.clash(clash);
    });
    afterRenderEffect((onCleanup) => {
      const duration = this.lift()?.timeLimit;
      if (!duration) return;
      const run = this.countdown()?.nativeElement.animate?.(
        { scale: ['1 1', '0 1'] },
        { duration, easing: isMotionReduced() ? 'steps(3)' : 'linear', fill: 'forwards' },
      );
      onCleanup(() => run?.cancel());
    });
  }

  protected transformAt(peg: Peg, level: number | 'lift'): string {
    const height = level === 'lift' ? 'var(--_hanoi-lift)' : `${level} * var(--_hanoi-slot)`;
    return `translate(calc(${pegIndex(peg)} * var(--_hanoi-column)), calc(-1 * ${height}))`;
  }

  protected topOf(peg: Peg | undefined): number | undefined {
    return peg && topDisk(this.position(), peg);
  }

  protected aimOf(disk: number): Peg | undefined {
    return this.aims()?.find((aim) => aim.disk === disk)?.to;
  }

  protected nameOf(peg: Peg, disks: readonly number[]): string {
    const { pegRoles, pegContents } = this.intl();
    const name = this.showRoles() ? `${peg} ${pegRoles[this.roleOf(peg)]}` : peg;
    return this.concealed() ? name : `${name}: ${pegContents(disks)}`;
  }

  protected bracketOn(stack: readonly number[], largest: number): Record<string, number | string> {
    const level = stack.findIndex((disk) => disk <= largest);
    if (level < 0) return { display: 'none' };
    const rank = rankOf(stack[level], this.disks());
    return { '--_level': level, '--_count': stack.length - level, '--_rank': rank };
  }

  protected roleOf(peg: Peg): 'A' | 'B' | 'C' {
    if (this.goals().some((goal) => topDisk(goal, peg))) return 'C';
    return peg === 'A' || peg === 'C' ? peg : 'B';
  }

  protected notePress(peg: Peg, event: PointerEvent): void {
    if (!this.interactive() || event.button !== 0) return;
    this.pegPress.emit(peg);
    this.drag.press(peg, event);
    this.taps.notePress(event);
  }

  protected tapByClick(peg: Peg, event: MouseEvent): void {
    // Ignore the click that ends a drag. A screen reader's click (`detail` 0) has no press before
    // it to reset `hasDragged`, so it always counts.
    if (!this.interactive() || (this.drag.hasDragged && event.detail > 0)) return;
    const board = { isLifted: this.lift()?.peg === peg, isQuickPlay: this.quickPlay() };
    for (const tap of this.taps.tapsOf(peg, event, board)) this.pegTap.emit(tap);
  }

  protected tapByKey(peg: Peg, event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    // Angular replays keys pressed before hydration with a special `eventPhase`, and
    // `preventDefault` throws during that replay.
    if (event.eventPhase <= Event.BUBBLING_PHASE) event.preventDefault();
    if (!event.repeat) this.pegTap.emit(peg);
  }

  protected startDrag(peg: Peg, { event }: CdkDragStart): void {
    this.drag.start(peg, event);
    this.taps.reset();
    this.diskDrag.emit(peg);
  }

  protected endDrag({ event }: CdkDragRelease): void {
    const move = this.drag.release(event);
    if (move) this.diskDrop.emit(move);
  }
}
