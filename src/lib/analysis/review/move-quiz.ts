import { computed, signal } from '@angular/core';
import type { HanoiClash, HanoiLift } from 'ngx-hanoi';
import {
  applyMove,
  legalMovesOn,
  topDisk,
  type DiskMove,
  type Engine,
  type Move,
  type Peg,
  type Position,
  type RuleBreak,
} from 'ngx-hanoi/core';

type Answer =
  | { readonly kind: 'illegal'; readonly reason: RuleBreak }
  | { readonly kind: 'wasteful' | 'best'; readonly move: DiskMove; readonly position: Position };

/** Asks for a best move in one position. Any other move leaves the disks where they were. */
export class MoveQuiz {
  private readonly lifted = signal<HanoiLift | null>(null);
  private readonly latest = signal<Answer | undefined>(undefined);

  readonly legalMoves: readonly Move[];
  readonly lift = this.lifted.asReadonly();
  readonly answer = this.latest.asReadonly();
  readonly found = computed(() => {
    const answer = this.answer();
    return answer?.kind === 'best' ? answer : undefined;
  });
  readonly clash = computed((): HanoiClash | undefined => {
    const answer = this.answer();
    const reason = answer?.kind === 'illegal' ? answer.reason : undefined;
    return reason?.code === 'larger-on-smaller' ? reason : undefined;
  });

  constructor(
    private readonly engine: Engine,
    private readonly position: Position,
  ) {
    this.legalMoves = legalMovesOn(engine.layout, position);
  }

  /** Lifts a peg's top disk, or puts the lifted one there. */
  choose(peg: Peg): void {
    if (this.found()) return;
    const from = this.lift()?.peg;
    if (from === peg) this.putBack();
    else if (from) this.tryMove({ from, to: peg });
    else if (topDisk(this.position, peg)) this.lifted.set({ peg });
    else this.latest.set({ kind: 'illegal', reason: { code: 'empty-peg', peg } });
  }

  putBack(): void {
    this.lifted.set(null);
  }

  tryMove(move: Move): void {
    this.putBack();
    const outcome = applyMove(this.position, move, this.engine.layout);
    if (!outcome.ok) return this.latest.set({ kind: 'illegal', reason: outcome.reason });
    const { disk, position } = outcome;
    const isCloser = this.engine.movesLeft(position) < this.engine.movesLeft(this.position);
    this.latest.set({ kind: isCloser ? 'best' : 'wasteful', move: { ...move, disk }, position });
  }
}
