import { NgComponentOutlet } from '@angular/common';
import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  Injector,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { HanoiDialogs } from 'ngx-hanoi';
import { parseChallenge } from '../../player/speed/challenge-link';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';
import { showMessage } from '../../shared/message';
import { ChallengeSessions } from './challenge-sessions';
import { SpeedBoard } from './speed-board';

/** Chooses the session to show: that of the challenge in the address, or else the player's own. */
@Component({
  selector: 'app-speed-page',
  imports: [NgComponentOutlet],
  template: '<ng-container *ngComponentOutlet="board; injector: session()" />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedPage {
  private readonly injector = inject(Injector);
  private readonly router = inject(Router);
  private readonly sessions = inject(ChallengeSessions);
  private readonly texts = inject(SPEED_TEXTS);
  private readonly query = toSignal(inject(ActivatedRoute).queryParams, { requireSync: true });
  private readonly challenge = computed(() =>
    parseChallenge(`?${new URLSearchParams(this.query())}`),
  );

  protected readonly board = SpeedBoard;
  protected readonly session = computed(() => {
    const challenge = this.challenge();
    return typeof challenge === 'object'
      ? untracked(() => this.sessions.of(challenge))
      : this.injector;
  });

  constructor() {
    afterRenderEffect(() => {
      if (this.challenge() === 'damaged') void untracked(() => this.refuseLink());
    });
  }

  private async refuseLink(): Promise<void> {
    await this.router.navigate(['/speed'], { replaceUrl: true });
    await showMessage(this.injector.get(HanoiDialogs), this.texts().challenge.damaged);
  }
}
