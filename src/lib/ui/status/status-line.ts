import { computed, inject, Injectable, signal, type Signal } from '@angular/core';
import { pegOf, topDisk, type Peg, type Puzzle } from 'ngx-hanoi/core';
import { Subject } from 'rxjs';
import { HanoiSolver } from '../../session/solver';
import { HANOI_CONFIG } from '../../game/config';
import { isReplacement, isTooEarly, type Departure, type GameEvent } from '../../game/game-events';
import { GameService } from '../../game/game-service';
import { MAX_MOVES } from '../../game/limits';
import type { HanoiIntl } from '../intl/hanoi-intl';
import { injectHanoiIntl } from '../intl/inject-intl';

/** A message is a function of the texts, so that it is translated when the language changes. */
type Message = (intl: HanoiIntl) => string;

/** The pegs on which a classic tower wins, from left to right. */
export function winningPegs({ goals }: Puzzle): Peg[] {
  return goals.map((goal) => pegOf(goal, 1)).sort();
}

/** Holds the status line's message, which describes the game's latest event. */
@Injectable()
export class HanoiStatusLine {
  private readonly game = inject(GameService);
  private readonly solver = inject(HanoiSolver);
  private readonly intl = injectHanoiIntl();
  private readonly keyTimeout = inject(HANOI_CONFIG).keyTimeout;
  private readonly autoStart = inject(HANOI_CONFIG).autoStart;
  private readonly ready: Message = (intl) => {
    if (this.autoStart) return intl.moveToStart;
    return this.game.isClassic() && !this.game.isConcealed()
      ? intl.ready(winningPegs(this.game.puzzle()))
      : intl.readyForPuzzle;
  };
  private readonly message = signal({ write: this.ready, isRefusal: false });

  /** The current message. */
  readonly text: Signal<string> = computed(() => this.message().write(this.intl()));
  /** @internal */
  readonly isRefusal: Signal<boolean> = computed(() => this.message().isRefusal);
  /** @internal Emits for every message, even one that repeats the last. */
  readonly messages$ = new Subject<void>();

  constructor() {
    this.game.events$.subscribe((event) => {
      const message = this.describe(event);
      if (message) this.say(message, event.type === 'refused' && !isTooEarly(event));
    });
    this.solver.events$.subscribe((event) => {
      const hint = this.solver.hint();
      if (event === 'hinted' && hint) this.say((intl) => intl.hintText(hint));
      if (event === 'started') this.say((intl) => intl.autoSolveStarted);
      if (event === 'stopped') this.say((intl) => intl.autoSolveStopped);
    });
  }

  /**
   * Shows a message and announces it to screen readers, until another replaces it. `write` runs
   * again if the language changes.
   */
  say(write: (intl: HanoiIntl) => string, isRefusal = false): void {
    this.message.set({ write, isRefusal });
    this.messages$.next();
  }

  private describe(event: GameEvent): Message | undefined {
    const waits =
      event.type === 'paused' || (event.type === 'restored' && event.origin !== 'old-save');
    if (this.autoStart && waits && this.game.phase() === 'paused')
      return (intl) => intl.moveToContinue;
    if (isReplacement(event) && event.origin === 'other-tab') {
      const phase = this.game.phase();
      return (intl) => intl.followed(phase);
    }
    if (isReplacement(event) && event.origin === 'other-puzzle') return (intl) => intl.otherPuzzle;
    switch (event.type) {
      case 'reset':
        return this.ready;
      case 'started':
      case 'paused':
      case 'continued':
        return (intl) => intl[event.type];
      case 'restored':
        return this.game.phase() === 'won'
          ? (intl) => intl.refusal({ code: 'not-running', phase: 'won' })
          : (intl) => (event.origin === 'old-save' ? intl.restoredOld : intl.restored);
      case 'closed':
        return (intl) => intl.closedTitle;
      case 'selected':
        return this.describeDeparture(event.departure);
      case 'refused': {
        const { reason } = event;
        // The status line already says that another tab changed the game.
        if (reason.code === 'other-tab') return undefined;
        return (intl) => intl.refusal(reason);
      }
      case 'won':
        return (intl) => intl.won(event.win);
      case 'moved':
        if (event.move.number === MAX_MOVES) {
          return (intl) => intl.refusal({ code: 'move-limit', limit: MAX_MOVES });
        }
        // The solver's moves come too fast to read or to hear.
        return event.move.input === 'auto' ? undefined : (intl) => intl.moved(event.move);
      case 'assisted':
        return undefined;
    }
  }

  private describeDeparture(departure: Departure | null): Message {
    if (!departure) return (intl) => intl.putBack;
    const { peg, input } = departure;
    const disk = topDisk(this.game.position(), peg);
    const seconds = input === 'keys' ? this.keyTimeout / 1000 : undefined;
    return (intl) => (disk ? intl.lifted(disk, peg, seconds) : intl.liftedNothing(peg));
  }
}
