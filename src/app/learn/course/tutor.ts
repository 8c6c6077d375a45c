import { computed, inject, Injectable, signal } from '@angular/core';
import { GameService, type Refusal } from 'ngx-hanoi';
import { applyMove, isSameMove, topDisk, type DiskMove, type Move, type Peg } from 'ngx-hanoi/core';
import { asapScheduler, observeOn } from 'rxjs';
import { afterRight, afterSlip, beginCoaching, type Question } from './coaching';
import { Course } from './course';

/** Disk 1 has been all the way round after this many moves, and it is its turn. */
const ROUND_MOVES = 6;

/** A wrong answer or move. `Prompt` explains each kind in one sentence. */
export type Slip =
  | { readonly kind: 'rule'; readonly reason: Refusal }
  | { readonly kind: 'blocks' | 'covers'; readonly disk: number; readonly larger: DiskMove }
  | { readonly kind: 'home' | 'largest' | 'again' | 'turn' | 'round'; readonly link: DiskMove };

/** Asks the questions of a guided round, and vetoes all but the best move. Tests are unguided. */
@Injectable()
export class Tutor {
  private readonly game = inject(GameService);
  private readonly course = inject(Course);
  private readonly coaching = signal(beginCoaching('alone'));
  /** Whether the pupil has answered the opening question, or the one about disk 1's circuit. */
  private readonly isOwnAnswered = signal(false);
  private readonly response = signal<Slip | 'right' | undefined>(undefined);
  /** The peg that was chosen last, if it was taken as an answer. */
  private lastAnswer: Peg | undefined;

  readonly support = computed(() => this.coaching().support);
  /** The verdict on the pupil's last answer or move. */
  readonly feedback = this.response.asReadonly();
  /**
   * The reasoning behind the best move: each move must wait for the next, and the last can be made
   * now. Empty outside a guided round.
   */
  readonly chain = computed(() => {
    if (!this.course.guidance() || this.course.isStageOver()) return [];
    return this.game.engine().hint(this.game.position())?.chain ?? [];
  });
  readonly knowsRound = computed(
    () =>
      !!this.course.guidance()?.findsRound &&
      (this.isOwnAnswered() || this.game.moveCount() > ROUND_MOVES),
  );
  readonly question = computed<Question | undefined>(() => {
    const [chain, guidance] = [this.chain(), this.course.guidance()];
    if (!guidance || chain.length === 0) return undefined;
    const [first, last, { opening, findsRound }] = [chain[0], chain[chain.length - 1], guidance];
    if (!this.isOwnAnswered()) {
      if (opening && this.game.moveCount() === 0)
        return { kind: opening, link: first, answer: opening === 'home' ? first.to : first.from };
      if (findsRound && this.game.moveCount() === ROUND_MOVES && this.support() !== 'ask')
        return { kind: 'round', link: last, answer: last.to };
    }
    const link = chain.slice(1).find(({ disk }) => disk < this.coaching().known);
    return link && this.support() === 'ask' ? { kind: 'clear', link, answer: link.to } : undefined;
  });

  constructor() {
    this.game.guardMoves(({ move, input }) =>
      move && input !== 'auto' && this.isLegal(move) ? this.veto(move) : undefined,
    );
    this.game.events$.subscribe((event) => {
      if (event.type === 'reset') this.beginStage();
      if (event.type === 'moved' && event.move.input !== 'auto') this.notePlayed(event.move);
      if (event.type === 'refused' && !['vetoed', 'not-running'].includes(event.reason.code))
        this.response.set({ kind: 'rule', reason: event.reason });
    });
    // Deferred, because the key buffer cannot be cleared while it is still handling the key.
    this.game.keyBuffer$.pipe(observeOn(asapScheduler)).subscribe((peg) => {
      if (peg && this.takeAnswer(peg, 'keys')) this.game.clearDeparture();
    });
  }

  tap(peg: Peg): void {
    if (this.game.departure()?.input === 'tap' || !this.takeAnswer(peg, 'tap')) this.game.tap(peg);
  }

  /** The move before `link` in the chain: that of the larger disk which is waiting for it. */
  largerThan(link: DiskMove): DiskMove | undefined {
    return this.chain()[this.chain().indexOf(link) - 1];
  }

  private beginStage(): void {
    this.coaching.set(beginCoaching(this.course.guidance()?.support ?? 'alone'));
    this.isOwnAnswered.set(false);
    this.response.set(undefined);
    this.lastAnswer = undefined;
  }

  /**
   * Treats a chosen peg as an answer, and returns whether it was consumed. Choosing the best move's
   * two pegs always makes that move, even if the first of them was taken as an answer.
   */
  private takeAnswer(peg: Peg, input: 'tap' | 'keys'): boolean {
    const [question, best, previous] = [this.question(), this.chain().at(-1), this.lastAnswer];
    this.lastAnswer = undefined;
    if (best && previous === best.from && peg === best.to) return this.game.move(best, input).ok;
    if (!question || (peg === best?.from && peg !== question.answer)) return false;

    const { kind, link, answer } = question;
    this.lastAnswer = peg;
    if (peg !== answer) {
      this.slip(kind === 'clear' ? this.whyNot(link, peg) : { kind, link });
      return true;
    }
    if (kind !== 'clear') this.isOwnAnswered.set(true);
    this.coaching.update((coaching) => afterRight({ ...coaching, known: link.disk }));
    this.response.set('right');
    return true;
  }

  private isLegal(move: Move): boolean {
    return applyMove(this.game.position(), move).ok;
  }

  private veto(move: Move): string | undefined {
    const link = this.chain().at(-1);
    if (!link || isSameMove(move, link)) return undefined;
    const [disk, last] = [topDisk(this.game.position(), move.from), this.game.history().at(-1)];
    const slip: Slip =
      disk === link.disk
        ? this.whyNot(link, move.to)
        : last && disk === last.disk
          ? { kind: 'again', link: last }
          : { kind: 'turn', link };
    this.slip(slip);
    return slip.kind;
  }

  /** Why `peg` is wrong: the disk would cover the larger disk, or block that disk's target. */
  private whyNot(link: DiskMove, peg: Peg): Slip {
    const larger = this.largerThan(link);
    if (!larger) return { kind: 'home', link };
    return { kind: peg === larger.to ? 'blocks' : 'covers', disk: link.disk, larger };
  }

  private notePlayed({ disk }: DiskMove): void {
    // A move counts as a right answer only if the prompt had not just spelled it out.
    if (this.support() !== 'ask' || this.coaching().known > disk) this.coaching.update(afterRight);
    this.coaching.update((coaching) => ({ ...coaching, known: disk }));
    this.response.set(undefined);
    this.lastAnswer = undefined;
  }

  private slip(slip: Slip): void {
    this.response.set(slip);
    this.coaching.update(afterSlip);
  }
}
