import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import { HanoiDialogs } from 'ngx-hanoi';
import { parseChallenge } from './challenge-link';
import { SPEED_TEXTS } from './speed-texts';
import { WithProviders } from '../../shared/with-providers';
import { showMessage } from '../../shared/message';
import { provideSpeed } from './provide-speed';
import { SpeedBoard } from './speed-board';

/** Provides the game of the challenge in the URL or, without one, the player's own Speed game. */
@Component({
  selector: 'app-speed-page',
  imports: [SpeedBoard, WithProviders],
  template: '<app-speed-board *appWithProviders="providers()" />',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SpeedPage {
  private readonly dialogs = inject(HanoiDialogs);
  private readonly router = inject(Router);
  private readonly texts = inject(SPEED_TEXTS);
  private readonly query = toSignal(inject(ActivatedRoute).queryParams, { requireSync: true });
  private readonly challenge = computed(() =>
    parseChallenge(`?${new URLSearchParams(this.query())}`),
  );
  private readonly rival = computed(
    () => {
      const challenge = this.challenge();
      return challenge === 'damaged' ? undefined : challenge;
    },
    { equal: (one, other) => one?.id === other?.id },
  );

  protected readonly providers = computed(() => provideSpeed(this.rival()));

  constructor() {
    afterRenderEffect(() => {
      if (this.challenge() === 'damaged') void untracked(() => this.refuseLink());
    });
  }

  private async refuseLink(): Promise<void> {
    await this.router.navigate(['/speed'], { replaceUrl: true });
    await showMessage(this.dialogs, this.texts().challenge.damaged);
  }
}
