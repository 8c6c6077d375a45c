import { computed, inject, Injectable, signal } from '@angular/core';
import { GameService, starsFor } from 'ngx-hanoi';
import {
  findMistakes,
  reviewGame,
  type DiskMove,
  type Hint,
  type Mistake,
  type Move,
  type Position,
} from 'ngx-hanoi/core';
import { LessonResults } from './lesson-results';
import { LESSONS, PRACTICE, type Guidance, type Lesson, type Task } from './lessons';
import { SavedPlaces, type Place } from './saved-places';

const STARS_TO_PASS = 2;

/** A mistake, with the position before it, its first move and the best move there. */
interface ShownMistake extends Mistake {
  readonly position: Position;
  readonly played: DiskMove;
  readonly hint: Hint;
}

function startOf({ intro }: Lesson, tries = 0): Place {
  return { stage: intro ? 'intro' : 'test', tries, earlierMoves: 0, moves: [] };
}

/** Sets up the game for each stage of the open lesson, and saves the pupil's progress. */
@Injectable()
export class Course {
  private readonly game = inject(GameService);
  private readonly results = inject(LessonResults);
  private readonly places = inject(SavedPlaces);
  /** The lesson and the place at which this stage began. Later moves are in the game's history. */
  private readonly entered = signal({ lesson: LESSONS[0], place: startOf(LESSONS[0]) });

  readonly lesson = computed(() => this.entered().lesson);
  readonly stage = computed(() => this.entered().place.stage);
  readonly task = computed<Task>(() => {
    const { intro, tests } = this.lesson();
    if (intro && this.stage() === 'intro') return intro;
    return tests[this.entered().place.tries % tests.length];
  });
  /** How the current stage is guided. Undefined in the `test` and `mistake` stages. */
  readonly guidance = computed<Guidance | undefined>(() => {
    if (this.stage() === 'intro') return this.lesson().intro;
    return this.stage() === 'practice' ? PRACTICE : undefined;
  });
  /** Whether the stage takes no more moves. */
  readonly isStageOver = computed(() => {
    const made = this.game.moveCount() - this.entered().place.earlierMoves;
    if (this.stage() === 'mistake' || this.game.phase() === 'won') return true;
    return made >= (this.guidance()?.moves ?? Infinity);
  });
  /** The most moves that pass the test. */
  readonly passMark = computed(() => {
    let moves = this.game.minimumMoves();
    while (this.starsAfter(moves + 1) >= STARS_TO_PASS) moves++;
    return moves;
  });
  /** The stars for the test that has just been finished. Undefined at any other time. */
  readonly stars = computed(() =>
    this.stage() === 'test' && this.isStageOver()
      ? this.starsAfter(this.game.moveCount())
      : undefined,
  );
  readonly isLessonDone = computed(() =>
    this.lesson().tests.length > 0 ? (this.stars() ?? 0) >= STARS_TO_PASS : this.isStageOver(),
  );
  readonly mistake = computed(() => (this.stage() === 'mistake' ? this.firstMistake() : undefined));

  constructor() {
    this.game.moves$.subscribe(({ input }) => {
      if (input === 'auto') return;
      if (this.isStageOver()) this.game.pause();
      if (this.isLessonDone()) this.results.add(this.lesson().id, this.stars() ?? 0);
      this.save();
    });
    // Set up a board to prerender, paused so that it takes no move until a lesson is opened.
    this.setUp(LESSONS[0], startOf(LESSONS[0]));
    this.game.pause();
  }

  /** Opens a lesson where the pupil left it. */
  open(lesson: Lesson): void {
    const place = this.places.read(lesson.id);
    const fits = place?.stage === 'intro' ? !!lesson.intro : lesson.tests.length > 0;
    this.setUp(lesson, place && fits ? place : startOf(lesson));
  }

  startOver(): void {
    this.enter(startOf(this.lesson(), this.nextTry()));
  }

  beginTest(): void {
    this.enter({ stage: 'test', tries: this.nextTry(), earlierMoves: 0, moves: [] });
  }

  /**
   * Ends the test and shows its first mistake. If there is none, guided practice starts from here.
   */
  showMistake(): void {
    if (this.firstMistake()) this.enter({ ...this.place(), stage: 'mistake' });
    else this.beginPractice();
  }

  beginPractice(): void {
    const moves = this.moves().slice(0, this.firstMistake()?.first);
    this.enter({ ...this.place(), stage: 'practice', earlierMoves: moves.length, moves });
  }

  private firstMistake(): ShownMistake | undefined {
    const engine = this.game.engine();
    const review = reviewGame(engine, this.game.history());
    const mistake = findMistakes(engine, review).at(0);
    if (!mistake) return undefined;
    const position = review.steps[mistake.first - 1]?.position ?? engine.puzzle.start;
    const hint = engine.hint(position);
    return hint && { ...mistake, position, hint, played: review.steps[mistake.first].move };
  }

  private starsAfter(moveCount: number): number {
    return starsFor({ moveCount, minimumMoves: this.game.minimumMoves(), assisted: false });
  }

  private nextTry(): number {
    return this.entered().place.tries + (this.stage() === 'intro' ? 0 : 1);
  }

  private moves(): Move[] {
    return this.game.history().map(({ from, to }) => ({ from, to }));
  }

  private place(): Place {
    return { ...this.entered().place, moves: this.moves() };
  }

  private enter(place: Place): void {
    this.setUp(this.lesson(), place);
    this.save();
  }

  private setUp(lesson: Lesson, place: Place): void {
    this.entered.set({ lesson, place });
    const { start, home } = this.task();
    this.game.newGame({ puzzle: { start, goal: home.repeat(start.length) } });
    this.game.start();
    for (const move of place.moves) this.game.move(move, 'auto');
    if (this.isStageOver()) this.game.pause();
  }

  private save(): void {
    this.places.write(this.lesson().id, this.isLessonDone() ? undefined : this.place());
  }
}
