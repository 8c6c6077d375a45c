import {
  afterNextRender,
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  ElementRef,
  inject,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { MatButton, MatIconButton } from '@angular/material/button';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { ActivatedRoute, Router, RouterLink } from '@angular/router';
import {
  GameService,
  HanoiBoard,
  HanoiIcon,
  HanoiKeys,
  HanoiStars,
  injectHanoiIntl,
} from 'ngx-hanoi';
import { HanoiMoveArrow, injectHanoiAnalysisTexts } from 'ngx-hanoi/analysis';
import { isSameMove, legalMoves } from 'ngx-hanoi/core';
import { switchMap } from 'rxjs';
import { APP_TEXTS } from '../../shared/app-texts';
import { Course } from './course';
import { COURSE_TEXTS } from './course-texts';
import { LessonResults } from './lesson-results';
import { LessonStars } from './lesson-stars';
import { LESSONS, type Lesson } from './lessons';
import { Narration } from './narration';
import { PLAN, Prompt } from './prompt';
import { SavedPlaces } from './saved-places';
import { Tutor } from './tutor';

interface Action {
  readonly label: string;
  readonly run: () => void;
}

@Component({
  selector: 'app-course-page',
  imports: [
    HanoiBoard,
    HanoiIcon,
    HanoiMoveArrow,
    HanoiStars,
    LessonStars,
    MatButton,
    MatIconButton,
    MatMenu,
    MatMenuItem,
    MatMenuTrigger,
    RouterLink,
  ],
  // GameService without provideHanoi has no saves, records or dialogs, so it affects no other game.
  providers: [GameService, Course, Tutor, Prompt, Narration],
  hostDirectives: [HanoiKeys],
  templateUrl: './course-page.html',
  styleUrl: './course-page.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoursePage {
  private readonly lead = viewChild<unknown, ElementRef<HTMLElement>>('lead', { read: ElementRef });
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  private readonly router = inject(Router);
  private readonly places = inject(SavedPlaces);
  private readonly results = inject(LessonResults);

  protected readonly app = inject(APP_TEXTS);
  protected readonly texts = inject(COURSE_TEXTS);
  protected readonly intl = injectHanoiIntl();
  protected readonly review = injectHanoiAnalysisTexts();
  protected readonly game = inject(GameService);
  protected readonly course = inject(Course);
  protected readonly tutor = inject(Tutor);
  protected readonly prompt = inject(Prompt);
  protected readonly done = this.results.stars;
  protected readonly lessons = LESSONS;
  protected readonly plan = PLAN;
  protected readonly number = computed(() => LESSONS.indexOf(this.course.lesson()) + 1);
  protected readonly legalMoves = computed(() => legalMoves(this.game.position()));
  protected readonly clash = computed(() => {
    const slip = this.prompt.slip();
    return slip?.kind === 'rule' && 'onto' in slip.reason ? slip.reason : undefined;
  });
  protected readonly cheer = computed(() => {
    if (this.game.phase() !== 'won' || this.course.mistake()) return undefined;
    return this.course.isLessonDone() ? 'perfect' : 'won';
  });
  /**
   * The best move at the mistake on show. Undefined if its arrow would overlap the played move's.
   */
  protected readonly betterMove = computed(() => {
    const mistake = this.course.mistake();
    const back = mistake && { from: mistake.played.to, to: mistake.played.from };
    return mistake && !isSameMove(mistake.hint.move, back) ? mistake.hint.move : undefined;
  });
  /** The button that leads on from a finished stage. There is none after the last lesson. */
  protected readonly onward = computed<Action | undefined>(() => {
    const [course, texts, next] = [this.course, this.texts(), this.number() + 1];
    if (!course.isStageOver() || (course.isLessonDone() && next > LESSONS.length)) return undefined;
    if (course.isLessonDone()) return { label: texts.nextLesson, run: () => this.openLesson(next) };
    const steps = {
      intro: () => course.beginTest(),
      test: () => course.showMistake(),
      mistake: () => course.beginPractice(),
      practice: () => course.beginTest(),
    } satisfies Record<string, Action['run']>;
    return { label: texts.onwardFrom[course.stage()], run: steps[course.stage()] };
  });

  constructor() {
    inject(Narration);
    const [route, destroyRef] = [inject(ActivatedRoute), inject(DestroyRef)];
    // Open the lesson after the first render, because hydration expects the prerendered page.
    afterNextRender(() => {
      route.queryParams
        .pipe(
          switchMap(({ lesson }) => this.lessonToOpen(Number(lesson))),
          takeUntilDestroyed(destroyRef),
        )
        .subscribe((lesson) => this.course.open(lesson));
    });
    // Focus the main button when it appears, and the heading when the button is removed.
    afterRenderEffect((onCleanup) => {
      const button = this.lead()?.nativeElement;
      if (!button) return;
      const heading = this.heading().nativeElement;
      button.focus({ preventScroll: true });
      onCleanup(() => heading.focus({ preventScroll: true }));
    });
  }

  protected openLesson(lesson: number): void {
    void this.router.navigate([], { queryParams: { lesson } });
  }

  /** The lesson named in the URL, or else the one left unfinished, or else the first not done. */
  private async lessonToOpen(number: number): Promise<Lesson> {
    const latest = this.places.latestLesson();
    const lesson = LESSONS[number - 1] ?? LESSONS.find(({ id }) => id === latest);
    return lesson ?? (await this.results.firstNotDone()) ?? LESSONS[0];
  }
}
