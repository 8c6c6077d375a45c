import {
  createEnvironmentInjector,
  DestroyRef,
  EnvironmentInjector,
  inject,
  Injectable,
} from '@angular/core';
import { withCapability, withMainGame, withResultsExtra } from 'ngx-hanoi';
import type { Day } from '../../player/daily/days';
import { sideOf, type ModeId } from '../../player/mode';
import { provideMode } from '../provide-mode';
import { DailyGame } from './daily-game';

/** A game for each day that has been opened, saved under its date. Like a mode's, it outlasts its page. */
@Injectable({ providedIn: 'root' })
export class DailySessions {
  private readonly parent = inject(EnvironmentInjector);
  private readonly sessions = new Map<Day | undefined, EnvironmentInjector>();

  constructor() {
    inject(DestroyRef).onDestroy(() => this.sessions.forEach((session) => session.destroy()));
  }

  of(day: Day | undefined): EnvironmentInjector {
    const session = this.sessions.get(day) ?? this.create({ name: 'daily', day });
    this.sessions.set(day, session);
    return session;
  }

  private create(id: ModeId): EnvironmentInjector {
    const providers = provideMode(
      id,
      { conceal: true },
      withMainGame(sideOf(id)),
      withCapability(DailyGame),
      withResultsExtra(async () => (await import('./daily-summary')).DailySummary),
    );
    return createEnvironmentInjector(providers, this.parent);
  }
}
