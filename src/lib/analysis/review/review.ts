import {
  afterNextRender,
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HANOI_RULEBOOK, HanoiBoard, HanoiTheme, injectHanoiIntl } from 'ngx-hanoi';
import { isSameMove, reviewGame, type Move, type Position, type Puzzle } from 'ngx-hanoi/core';
import { HanoiMap } from '../map/map';
import { HanoiScrubber } from '../scrubber/scrubber';
import { injectTexts } from '../texts';
import { ReviewChart } from './chart';
import { HanoiMoveArrow } from './move-arrow';
import { MoveName } from './move-name';

/** A move and, if it is known, the play time at it in milliseconds. */
export interface ReviewedMove extends Move {
  readonly time?: number;
  /** An `'undo'` may go back against the rule. */
  readonly input?: string;
}

/** Replays legal moves and shows what each cost. It changes no game. Its content joins its buttons. */
@Component({
  selector: 'hanoi-review',
  imports: [HanoiBoard, HanoiMap, HanoiMoveArrow, HanoiScrubber, MatButton, MoveName, ReviewChart],
  templateUrl: './review.html',
  styleUrl: './review.scss',
  hostDirectives: [HanoiTheme],
  host: { tabindex: '-1', '(keydown)': 'scrubber().stepByKey($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiReview {
  readonly puzzle = input.required<Puzzle>();
  readonly moves = input.required<readonly ReviewedMove[]>();
  /** How many moves have been made when the review opens. */
  readonly startAt = input(0);
  /** Opens before the first mistake instead, if there is one. */
  readonly startAtMistake = input(false, { transform: booleanAttribute });
  /** What to say after the last move, in place of the distance to the goal. */
  readonly endNote = input<string>();
  /** An illegal move that was tried after the last one. It is drawn on the final position. */
  readonly fault = input<Move>();
  /** The headline, in place of the count of mistakes. */
  readonly summaryNote = input<string>();
  /** Plays as soon as it is shown, unless the user prefers reduced motion. */
  readonly autoplay = input(false, { transform: booleanAttribute });
  /** Offers "Retry from here". */
  readonly retryable = input(false, { transform: booleanAttribute });
  /** "Retry from here" was pressed after this many moves. */
  readonly retry = output<number>();

  private readonly rulebook = inject(HANOI_RULEBOOK);
  protected readonly scrubber = viewChild.required(HanoiScrubber);

  protected readonly intl = injectHanoiIntl();
  protected readonly texts = injectTexts();
  protected readonly engine = computed(() => this.rulebook.engineOf(this.puzzle()));
  protected readonly review = computed(() => reviewGame(this.engine(), this.moves()));
  protected readonly path = computed(() => [
    this.puzzle().start,
    ...this.review().steps.map(({ position }) => position),
  ]);
  protected readonly thoughts = computed(() =>
    this.moves().map(({ time = 0 }, index, moves) => time - (moves[index - 1]?.time ?? 0)),
  );
  /** For each mistake, the step that shows the position before it. */
  protected readonly mistakes = computed(() =>
    [...this.review().steps.keys()].filter((index) => this.review().steps[index].cost > 0),
  );
  /** Where "Next mistake" stops. */
  protected readonly stops = computed(() =>
    this.fault() ? [...this.mistakes(), this.moves().length] : this.mistakes(),
  );
  /** After the last it starts again. From a game's only mistake it goes on to the end. */
  protected readonly nextStop = computed(
    () =>
      this.stops().find((stop) => stop > this.step()) ??
      this.stops().find((stop) => stop < this.step()) ??
      this.moves().length,
  );
  private readonly wasted = computed(() =>
    this.review().steps.reduce((sum, { cost }) => sum + cost, 0),
  );
  protected readonly summary = computed(() =>
    this.texts().summary(this.moves().length, this.mistakes().length, this.wasted()),
  );

  protected readonly step = linkedSignal(() => {
    const mistake = this.startAtMistake() ? this.mistakes().at(0) : undefined;
    return mistake ?? Math.min(this.startAt(), this.review().steps.length);
  });
  protected readonly position = computed(() => this.path()[this.step()]);
  protected readonly upcoming = computed(() => this.review().steps.at(this.step()));
  /** The puzzle with the goal that the player went for first, so that a tie is told their way. */
  protected readonly aimedPuzzle = computed(() => {
    const aim = this.engine().nearestGoal(this.path()[this.path().length - 1]);
    return { ...this.puzzle(), goals: [...new Set([aim, ...this.puzzle().goals])] };
  });
  /** The best move. Where the player found another as good, its reason would only mislead. */
  protected readonly hint = computed(() => {
    const hint = this.rulebook.engineOf(this.aimedPuzzle()).hint(this.position());
    const next = this.upcoming();
    const isRival = next && next.cost <= 0 && !isSameMove(next.move, hint?.move);
    return isRival ? undefined : hint;
  });
  /** The best move, unless its arrow would lie on that of the move that was played or tried. */
  protected readonly betterMove = computed(() => {
    const best = this.hint()?.move;
    const drawn = this.upcoming()?.move ?? this.fault();
    const pegs = [drawn?.from, drawn?.to];
    return best && pegs.includes(best.from) && pegs.includes(best.to) ? undefined : best;
  });
  protected readonly movesLeft = computed(
    () => this.review().steps[this.step() - 1]?.movesLeft ?? this.review().minimum,
  );
  protected readonly verdict = computed(() => {
    const [texts, next, number] = [this.texts(), this.upcoming(), this.step() + 1];
    if (!next) return this.endNote() ?? texts.end(this.hint()?.movesLeft);
    if (next.cost < 0) return texts.wonBack(number, -next.cost);
    return next.cost ? texts.mistake(number, next.cost) : texts.goodMove(number);
  });
  protected readonly reason = computed(() => {
    const hint = this.hint();
    if (hint) return this.intl().hintReason(hint);
    if (!this.upcoming()) return this.texts().outcome(this.wasted());
    if (this.isAtGoal()) return this.texts().pastGoal;
    const played = this.upcoming()?.move;
    const isAllowed = this.engine().layout.moves.some((move) => isSameMove(move, played));
    return isAllowed ? this.texts().equallyGood : this.texts().onlyWayBack;
  });
  protected readonly isAtGoal = computed(() => this.puzzle().goals.includes(this.position()));

  constructor() {
    afterNextRender(() => {
      if (this.autoplay() && !matchMedia('(prefers-reduced-motion: reduce)').matches)
        this.scrubber().play();
    });
  }

  protected showPosition(position: Position): void {
    const later = this.path().indexOf(position, this.step() + 1);
    const step = later >= 0 ? later : this.path().indexOf(position);
    if (step >= 0) this.scrubber().seek(step);
  }
}
