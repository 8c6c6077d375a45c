import {
  createEnvironmentInjector,
  DestroyRef,
  EnvironmentInjector,
  inject,
  Injectable,
} from '@angular/core';
import { Router } from '@angular/router';
import { GameService, HanoiSession } from 'ngx-hanoi';
import { MODE_LINKS } from '../../player/mode';
import type { Challenge } from '../../player/speed/challenge-link';
import { provideSpeed } from './provide-speed';

/** A game for each challenge that has been opened. Like a mode's, it outlasts its page. */
@Injectable()
export class ChallengeSessions {
  private readonly parent = inject(EnvironmentInjector);
  private readonly router = inject(Router);
  private readonly sessions = new Map<string, EnvironmentInjector>();

  constructor() {
    inject(DestroyRef).onDestroy(() => this.sessions.forEach((session) => session.destroy()));
  }

  of(challenge: Challenge): EnvironmentInjector {
    const session = this.sessions.get(challenge.id) ?? this.create(challenge);
    this.sessions.set(challenge.id, session);
    return session;
  }

  private create(challenge: Challenge): EnvironmentInjector {
    const session = createEnvironmentInjector(provideSpeed(challenge), this.parent);
    const game = session.get(GameService);
    // The Game menu can ask for another tower. That leaves the challenge, which keeps its own.
    game.events$.subscribe(({ type }) => {
      const disks = game.disks();
      if (type !== 'reset' || disks === challenge.disks) return;
      game.newGame({ disks: challenge.disks });
      void this.leaveFor(disks);
    });
    return session;
  }

  private async leaveFor(disks: number): Promise<void> {
    await this.router.navigate([MODE_LINKS.speed]);
    await this.parent.get(HanoiSession).loaded;
    this.parent.get(GameService).newGame({ disks });
  }
}
