import { DestroyRef, DOCUMENT, effect, inject, Injectable, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  GameService,
  HanoiPreferences,
  HanoiSession,
  HanoiSolver,
  type GameEvent,
  type PlayedMove,
} from 'ngx-hanoi';
import { puzzleId } from 'ngx-hanoi/core';
import { EMPTY, fromEvent, switchMap, take, timer } from 'rxjs';
import { HELP_KINDS, type Ending, type HelpKind } from '../results';
import { outcomeOf } from './sitting';
import { SittingStore } from './sitting-store';
import { Sittings } from './sittings';

const HELP_BY_INPUT: Partial<Record<string, HelpKind>> = {
  step: 'step',
  undo: 'undo',
  auto: 'auto-solve',
};
/** Reaching for an empty peg, or putting a disk back, breaks no rule. */
const VIOLATIONS: readonly string[] = ['larger-on-smaller', 'against-rule'];

/** Runs a sitting: it loads each puzzle into the game, enforces the limits and records events. */
@Injectable()
export class Proctor {
  private readonly game = inject(GameService);
  private readonly store = inject(SittingStore);
  private readonly document = inject(DOCUMENT);
  private readonly destroyRef = inject(DestroyRef);
  private readonly set = this.store.set;
  private readonly timeLimit = (this.set.timeLimit ?? Infinity) * 1000;
  private readonly loaded = signal(false);

  readonly isLoaded = this.loaded.asReadonly();

  constructor() {
    const { hint } = inject(HanoiSolver);
    effect(() => hint() && untracked(() => this.recordHelp('hint')));
    this.game.events$.subscribe((event) => this.handleEvent(event));
    this.game.events$
      .pipe(
        switchMap(() =>
          this.set.timeLimit && this.game.phase() === 'running' ? timer(this.timeLeft()) : EMPTY,
        ),
        takeUntilDestroyed(),
      )
      .subscribe(() => this.end('time-limit'));
    // On a busy page, a move can arrive after the time limit but before the timer fires.
    this.game.guardMoves(() => {
      if (this.timeLeft() < 0) this.end('time-limit');
      return this.store.trial()?.outcome && { code: 'not-running', phase: 'paused' };
    });
    const [preferences, { letterKeys }] = [inject(HanoiPreferences), inject(Sittings)];
    void inject(HanoiSession).loaded.then(() => {
      if (this.destroyRef.destroyed) return;
      // Registered this late so that it runs after the game's own last save.
      this.destroyRef.onDestroy(() => this.store.removeLeftovers());
      if (!this.store.isComplete()) preferences.set({ letterKeys: letterKeys() });
      this.resumeTrial();
      this.loaded.set(true);
    });
  }

  next(): void {
    this.store.addTrial();
    this.setPuzzle();
  }

  giveUp(): void {
    if (this.store.trial()?.startedAt) this.end('gave-up');
  }

  private resumeTrial(): void {
    const trial = this.store.trial();
    if (!trial || trial.outcome) return;
    if (!this.isOnBoard()) this.setPuzzle();
    else if (this.game.phase() === 'won') this.end('solved');
  }

  private handleEvent(event: GameEvent): void {
    if (event.type === 'started') {
      const now = new Date().toISOString();
      this.store.updateTrial(({ startedAt = now }) => ({
        startedAt,
        screenSize: `${screen.width}x${screen.height}`,
        windowSize: `${innerWidth}x${innerHeight}`,
      }));
    } else if (event.type === 'paused') this.recordPause();
    else if (event.type === 'moved') this.recordMove(event.move);
    else if (event.type === 'won') this.end('solved');
    else if (event.type === 'refused' && VIOLATIONS.includes(event.reason.code)) {
      this.store.updateTrial(({ violations }) => ({ violations: violations + 1 }));
    }
  }

  private recordPause(): void {
    const count = (): void => this.store.updateTrial(({ pauses }) => ({ pauses: pauses + 1 }));
    // A reload also hides the page, so count the pause only if this page becomes visible again.
    if (this.document.hidden)
      fromEvent(this.document, 'visibilitychange')
        .pipe(take(1), takeUntilDestroyed(this.destroyRef))
        .subscribe(count);
    else count();
  }

  private recordMove({ input, number }: PlayedMove): void {
    const help = HELP_BY_INPUT[input];
    if (help) this.recordHelp(help);
    if (number >= (this.set.moveLimit ?? Infinity) && this.game.phase() !== 'won')
      this.end('move-limit');
  }

  private recordHelp(used: HelpKind): void {
    if (this.store.trial()?.help.includes(used)) return;
    this.store.updateTrial(({ help }) => ({
      help: HELP_KINDS.filter((kind) => kind === used || help.includes(kind)),
    }));
  }

  private end(ended: Ending): void {
    const game = this.game.snapshot();
    const time =
      ended === 'time-limit' ? Math.max(this.timeLimit, game.moves.at(-1)?.time ?? 0) : game.time;
    const outcome = outcomeOf({ ...game, time }, ended, this.game.engine());
    this.store.updateTrial(() => ({ outcome }));
    this.game.pause();
  }

  private timeLeft(): number {
    return this.timeLimit - this.game.snapshot().time;
  }

  private isOnBoard(): boolean {
    const isBegun = !!this.store.trial()?.startedAt;
    return (
      puzzleId(this.game.puzzle()) === puzzleId(this.store.item().puzzle) &&
      isBegun === (this.game.phase() !== 'ready')
    );
  }

  private setPuzzle(): void {
    this.game.newGame({ puzzle: this.store.item().puzzle });
  }
}
