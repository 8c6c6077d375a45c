import {
  afterNextRender,
  booleanAttribute,
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiBoard, HanoiTheme, injectHanoiIntl } from 'ngx-hanoi';
import {
  findHint,
  nearestGoal,
  reviewMoves,
  type Move,
  type Position,
  type Puzzle,
} from 'ngx-hanoi/core';
import { HanoiMap } from '../map/map';
import { HanoiScrubber } from '../scrubber/scrubber';
import { injectTexts } from '../texts';
import { ReviewChart } from './chart';
import { HanoiMoveArrow } from './move-arrow';

/** A move and, if it is known, the play time at it in milliseconds. */
export interface ReviewedMove extends Move {
  readonly time?: number;
}

/** Replays legal moves and shows what each cost. It changes no game. Its content joins its buttons. */
@Component({
  selector: 'hanoi-review',
  imports: [HanoiBoard, HanoiMap, HanoiMoveArrow, HanoiScrubber, MatButton, ReviewChart],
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
  /** What to say after the last move, in place of the distance to the goal. */
  readonly endNote = input<string>();
  /** An illegal move that was tried after the last one. It is drawn on the final position. */
  readonly fault = input<Move>();
  /** What to say above the chart, in place of the count of mistakes. */
  readonly summaryNote = input<string>();
  /** Plays as soon as it is shown, unless the user prefers reduced motion. */
  readonly autoplay = input(false, { transform: booleanAttribute });
  /** Offers "Retry from here". */
  readonly retryable = input(false, { transform: booleanAttribute });
  /** "Retry from here" was pressed after this many moves. */
  readonly retry = output<number>();

  protected readonly scrubber = viewChild.required(HanoiScrubber);
  /** Where "Next mistake" last went, so that a mistake on the first move is not passed over. */
  private lastMistake: number | undefined;

  protected readonly intl = injectHanoiIntl();
  protected readonly texts = injectTexts();
  protected readonly review = computed(() =>
    reviewMoves(this.puzzle().start, this.puzzle().goals, this.moves()),
  );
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
  protected readonly summary = computed(() => {
    const { steps } = this.review();
    const wasted = this.mistakes().reduce((sum, index) => sum + steps[index].cost, 0);
    return this.texts().summary(steps.length, this.mistakes().length, wasted);
  });

  protected readonly step = linkedSignal(() =>
    Math.min(this.startAt(), this.review().steps.length),
  );
  protected readonly position = computed(() => this.path()[this.step()]);
  protected readonly upcoming = computed(() => this.review().steps.at(this.step()));
  /** The puzzle with the goal that the player went for first, so that a tie is told their way. */
  protected readonly aimedPuzzle = computed(() => {
    const { start, goals } = this.puzzle();
    const aim = nearestGoal(this.path()[this.path().length - 1], goals);
    return { start, goals: [...new Set([aim, ...goals])] };
  });
  /** The best move. Where the player found another as good, its reason would only mislead. */
  protected readonly hint = computed(() => {
    const hint = findHint(this.position(), this.aimedPuzzle().goals);
    const next = this.upcoming();
    const isRival =
      next?.cost === 0 && (next.move.from !== hint?.move.from || next.move.to !== hint.move.to);
    return isRival ? undefined : hint;
  });
  protected readonly isAtGoal = computed(() => this.puzzle().goals.includes(this.position()));

  constructor() {
    afterNextRender(() => {
      if (this.autoplay() && !matchMedia('(prefers-reduced-motion: reduce)').matches)
        this.scrubber().play();
    });
  }

  protected showNextMistake(): void {
    const from = this.lastMistake === this.step() ? this.step() + 1 : this.step();
    this.lastMistake = this.stops().find((step) => step >= from) ?? this.stops().at(0);
    if (this.lastMistake !== undefined) this.scrubber().seek(this.lastMistake);
  }

  protected showPosition(position: Position): void {
    const later = this.path().indexOf(position, this.step() + 1);
    const step = later >= 0 ? later : this.path().indexOf(position);
    if (step >= 0) this.scrubber().seek(step);
  }
}
