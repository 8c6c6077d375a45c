import {
  createEnvironmentInjector,
  DestroyRef,
  EnvironmentInjector,
  inject,
  Injectable,
} from '@angular/core';
import type { Challenge } from '../../player/speed/challenge-link';
import { provideSpeed } from './provide-speed';

/** A game for each challenge that has been opened. Like a mode's, it outlasts its page. */
@Injectable()
export class ChallengeSessions {
  private readonly parent = inject(EnvironmentInjector);
  private readonly sessions = new Map<string, EnvironmentInjector>();

  constructor() {
    inject(DestroyRef).onDestroy(() => this.sessions.forEach((session) => session.destroy()));
  }

  of(challenge: Challenge): EnvironmentInjector {
    const session =
      this.sessions.get(challenge.id) ??
      createEnvironmentInjector(provideSpeed(challenge), this.parent);
    this.sessions.set(challenge.id, session);
    return session;
  }
}
