import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { formatRunTime } from '../../player/speed/run-times';
import { SPEED_TEXTS } from '../../player/speed/speed-texts';
import { SpeedGame, type Rival } from './speed-game';

/** More would show no finer on a track of this length. */
const MAX_KEYFRAMES = 128;

/** How far the player has come, and how far the rival had by now. Both move only by a transform. */
@Component({
  selector: 'app-rival-track',
  template: `
    <span class="track">
      <span
        class="own"
        [style.transform]="'scaleX(' + speed.headway() / game.minimumMoves() + ')'"
      ></span>
      <span #marker class="marker" data-testid="rival"></span>
    </span>
    <span class="name">
      <span [textContent]="texts().rival"></span>
      <b data-testid="rival-time" [textContent]="time()"></b>
    </span>
  `,
  styleUrl: './rival-track.scss',
  host: { '[class.off]': '!speed.rival() || speed.isClockHidden()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RivalTrack {
  private readonly marker = viewChild.required<ElementRef<HTMLElement>>('marker');

  protected readonly game = inject(GameService);
  protected readonly speed = inject(SpeedGame);
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly time = computed(() => formatRunTime(this.speed.rival()?.time));

  constructor() {
    // A game that stands can be replaced by another that does. While it runs, no move comes here.
    const standsAt = computed(() =>
      this.game.phase() === 'running' ? undefined : this.game.playTime(),
    );
    const flight = computed(() => {
      const rival = this.speed.rival();
      if (!rival?.time) return null;
      const timing = { duration: rival.time, fill: 'forwards' } as const;
      return new KeyframeEffect(this.marker().nativeElement, keyframesOf(rival), timing);
    });
    let animation: Animation | undefined;
    afterRenderEffect(() => {
      animation ??= new Animation();
      animation.effect = flight();
      if (standsAt() === undefined) animation.play();
      else animation.pause();
      // The rival's first move is at 0, so until the start it waits just before that.
      const time = untracked(() => this.game.snapshot().time);
      animation.currentTime = this.game.phase() === 'ready' ? -1 : time;
    });
    inject(DestroyRef).onDestroy(() => animation?.cancel());
  }
}

function keyframesOf({ pace, time }: Rival): Keyframe[] {
  const steps = Math.min(pace.length - 1, MAX_KEYFRAMES);
  let offset = 0;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const reached = pace[Math.round((step / steps) * (pace.length - 1))];
    // An animation throws at offsets that are out of order, as a damaged run's splits could be.
    offset = Math.min(Math.max(offset, reached / time), 1);
    return { offset, transform: `translateX(${(100 * step) / steps}%)` };
  });
}
