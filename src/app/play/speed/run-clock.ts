import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { GameService } from 'ngx-hanoi';
import { EMPTY, interval, switchMap } from 'rxjs';
import { formatRunTime } from '../../player/speed/run-times';

/** Fast enough to blur, and no multiple of ten, so that the last digit runs too. */
const TICK_MS = 67;

/** The play time in hundredths. It is a view of its own, so that a tick checks nothing else. */
@Component({
  selector: 'app-run-clock',
  template: '<span data-testid="play-time" [textContent]="time()"></span>',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RunClock {
  private readonly game = inject(GameService);
  private readonly tick = toSignal(
    toObservable(this.game.phase).pipe(
      switchMap((phase) => (phase === 'running' ? interval(TICK_MS) : EMPTY)),
    ),
  );

  protected readonly time = computed(() => {
    this.tick();
    return formatRunTime(this.game.snapshot().time);
  });
}
