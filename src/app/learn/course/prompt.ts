import { computed, inject, Injectable } from '@angular/core';
import { GameService, HanoiPreferences, injectHanoiIntl } from 'ngx-hanoi';
import { injectHanoiAnalysisTexts } from 'ngx-hanoi/analysis';
import { thirdPeg, type DiskMove } from 'ngx-hanoi/core';
import type { Question } from './coaching';
import { Course } from './course';
import { COURSE_TEXTS, type TwoSentences } from './course-texts';
import { Tutor, type Slip } from './tutor';

export const PLAN = ['free', 'move', 'rebuild'] as const;

/** The lesson's current text (a remark, then an instruction) and its marks on the board. */
@Injectable()
export class Prompt {
  private readonly course = inject(Course);
  private readonly tutor = inject(Tutor);
  private readonly game = inject(GameService);
  private readonly letterKeys = inject(HanoiPreferences).letterKeys;
  private readonly texts = inject(COURSE_TEXTS);
  private readonly intl = injectHanoiIntl();
  private readonly review = injectHanoiAnalysisTexts();
  private readonly own = computed(() => this.texts().lessons[this.course.lesson().id]);
  private readonly goal = computed(() =>
    this.texts().goal(this.course.task().home, this.game.disks()),
  );

  readonly slip = computed(() => {
    const feedback = this.tutor.feedback();
    return feedback === 'right' ? undefined : feedback;
  });
  /**
   * Whether one more move would exceed the pass mark. It uses only the count, so it gives no hint.
   */
  readonly isPastPassMark = computed(() => this.game.moveCount() >= this.course.passMark());
  /** The current step of the plan: free the largest disk, move it, or rebuild on top of it. */
  readonly planStep = computed<(typeof PLAN)[number]>(() => {
    const chain = this.tutor.chain();
    if (chain.at(0)?.disk !== this.game.disks()) return 'rebuild';
    return chain.length > 1 ? 'free' : 'move';
  });
  /** The largest disk of the small tower that the board marks with a bracket. */
  readonly bracket = computed(() => {
    const [question, first] = [this.tutor.question(), this.tutor.chain().at(0)];
    if (question) return question.kind === 'clear' ? question.link.disk : undefined;
    if (!first || this.tutor.support() === 'alone' || this.planStep() === 'move') return undefined;
    return Math.min(first.disk, this.game.disks() - 1);
  });
  /**
   * The disks' destinations to mark on the board. They never include the answer to the question.
   */
  readonly aims = computed<readonly DiskMove[]>(() => {
    const [chain, question] = [this.tutor.chain(), this.tutor.question()];
    const mistake = this.course.mistake();
    if (mistake) return mistake.hint.chain ?? [];
    if (question)
      return question.kind === 'clear' ? chain.slice(0, chain.indexOf(question.link)) : [];
    if (this.tutor.support() === 'ask') return chain;
    const slip = this.slip();
    return slip && 'larger' in slip ? [slip.larger] : [];
  });
  readonly sentences = computed<TwoSentences>(() => {
    if (this.course.isStageOver()) return this.outcome();
    const [remark, task] = this.course.stage() === 'test' ? this.test() : this.guidance();
    const slip = this.slip();
    return [slip ? this.explain(slip) : remark, task];
  });
  /** The small print: how to answer or move, or what a mistake cost. */
  readonly footnote = computed(() => {
    const [texts, mistake] = [this.texts(), this.course.mistake()];
    if (mistake) {
      const [{ first, last, cost }, review] = [mistake, this.review()];
      return first === last
        ? review.mistake(first + 1, cost)
        : review.longMistake(first + 1, last + 1, cost);
    }
    if (this.course.isStageOver()) return '';
    if (!this.tutor.question()) return texts.howToMove(this.letterKeys());
    const legend = (this.bracket() ?? 0) > 1 ? `${texts.bracketed} ` : '';
    return legend + texts.howToAnswer(this.letterKeys());
  });
  /** The arrows, aims and bracket, for a pupil who cannot see them. */
  readonly marksInWords = computed(() => {
    const [{ marks }, review, mistake] = [this.texts(), this.review(), this.course.mistake()];
    if (mistake) return marks.arrows(review.move(mistake.played), review.move(mistake.hint.move));
    const [aims, bracket] = [this.aims(), this.bracket()];
    return [aims.length > 0 && marks.aims(aims), bracket && marks.bracket(bracket)]
      .filter(Boolean)
      .join(' ');
  });
  readonly boardInWords = computed(() => `${this.goal()} ${this.marksInWords()}`);

  private outcome(): TwoSentences {
    const [course, texts, mistake] = [this.course, this.texts(), this.course.mistake()];
    const moves = this.game.moveCount();
    if (mistake) return [this.review().cause(mistake.cause), this.intl().hintReason(mistake.hint)];
    if (course.stage() === 'practice') return texts.practised;
    if (course.stage() === 'intro') return this.own().done;
    if (!course.isLessonDone()) return texts.missed(moves, course.passMark());
    return course.lesson().intro ? texts.passed(moves, this.game.minimumMoves()) : this.own().done;
  }

  private test(): TwoSentences {
    const [{ test }, passMark] = [this.texts(), this.course.passMark()];
    const remark = this.isPastPassMark() ? test.pastPassMark(passMark) : test.passMark(passMark);
    return [remark, test.task(this.course.task().home)];
  }

  private guidance(): TwoSentences {
    const { tutor, game } = this;
    const [texts, chain, question] = [this.texts(), tutor.chain(), tutor.question()];
    const [first, move] = [chain[0], chain[chain.length - 1]];
    const praise = tutor.feedback() === 'right' && texts.right;
    if (question) return this.ask(question);
    if (tutor.support() === 'ask')
      return praise ? [praise, texts.moveIt(move)] : [texts.isFree(move), texts.moveToItsPeg(move)];
    if (tutor.knowsRound()) return move.disk === 1 ? texts.ownTurn : texts.otherTurn;
    if (tutor.support() === 'alone') {
      const isFirst = game.moveCount() === 0 && game.disks() > 1;
      const own = this.course.stage() === 'intro' ? this.own().alone : undefined;
      return [praise || this.goal(), isFirst ? texts.findFirst : (own ?? texts.alone)];
    }
    const spare = thirdPeg(first.from, first.to);
    const reminders = {
      free: [texts.mustGo(first), texts.carryTo(spare)],
      move: [texts.isFree(move), texts.alone],
      rebuild: [texts.isHome(first.disk + 1), texts.carryTo(first.to)],
    } as const;
    return reminders[this.planStep()];
  }

  private ask({ kind, link }: Question): TwoSentences {
    const [texts, slip, larger] = [this.texts(), this.slip(), this.tutor.largerThan(link)];
    if (kind !== 'clear' || !larger)
      return [kind === 'round' ? texts.roundSoFar : this.goal(), texts.questions[kind](link)];
    const remark =
      larger.disk > link.disk + 1 ? texts.inItsWay(link, larger) : texts.mustGo(larger);
    // A slip's explanation replaces the remark. If it is about another disk, the question itself
    // must say where the larger disk is going.
    const lacksReason = slip && !('larger' in slip && slip.larger.disk === larger.disk);
    return [
      this.tutor.feedback() === 'right' ? `${texts.right} ${remark}` : remark,
      lacksReason ? texts.wholeQuestion(link, larger) : texts.questions.clear(link),
    ];
  }

  private explain(slip: Slip): string {
    const { slips } = this.texts();
    if (slip.kind === 'rule') return this.intl().refusal(slip.reason);
    return 'link' in slip ? slips[slip.kind](slip.link) : slips[slip.kind](slip.disk, slip.larger);
  }
}
