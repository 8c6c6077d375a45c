import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { parsePositionOn, type Layout, type Position } from 'ngx-hanoi/core';
import { map, of, take, timer } from 'rxjs';
import { injectOutsideZone } from '../../game/clock';
import { GameService } from '../../game/game-service';
import { HanoiBoard, type HanoiLift } from '../board/board';
import type { HanoiClash } from '../board/disk-motion';
import { HanoiIcon } from '../icon/icon';
import { isMotionReduced } from '../view/animate';

/** The animation lasts under five seconds in all, so WCAG requires no button to stop it. */
const SCENE_MS = 700;
const REFUSAL = { lift: { peg: 'A' }, clash: { disk: 2, onto: 1 } } as const;

interface Scene {
  readonly position: Position;
  readonly lift?: HanoiLift;
  readonly clash?: HanoiClash;
  readonly isWon?: boolean;
}

/**
 * The animation's scenes. Where the rules forbid a move from A to C, it ends differently: the small
 * disk moves on to C, and the large one takes B.
 */
function scenesOn({ pegs, rule }: Layout): Scene[] {
  const last = pegs[pegs.length - 1];
  const ending = rule === 'any' ? [`${last}B`, last + last] : ['AC', 'BC'];
  const [start, blocked, freed, end] = ['AA', 'AB', ...ending].map((at) => ({
    position: parsePositionOn(pegs, at),
  }));
  const refused = { ...blocked, ...REFUSAL };
  return [start, blocked, refused, refused, freed, { ...end, isWon: true }];
}

/** Animates the rule: a large disk cannot land on a small one, so it goes to another peg. */
@Component({
  selector: 'hanoi-rule-demo',
  imports: [HanoiBoard, HanoiIcon],
  template: `
    @let now = scene();
    <hanoi-board
      [position]="now.position"
      [layout]="layout"
      [style.--_pegs]="layout.pegs.length"
      [goals]="goals"
      [lift]="now.lift ?? null"
      [clash]="now.clash"
      [cheer]="now.isWon ? 'won' : undefined"
      [class.reaching]="now.clash"
      [moveDuration]="560"
    />
    @if (now.clash) {
      <hanoi-icon class="no" name="cross" />
    } @else if (now.isWon) {
      <hanoi-icon name="check" />
    }
  `,
  styles: `
    :host {
      --hanoi-icon-size: 36px;
      position: relative;
      display: block;
      max-width: 18rem;
      margin: 0 auto 16px;
    }
    hanoi-board {
      height: 7.5rem;
    }
    .reaching {
      --_reach: calc(100cqw / var(--_pegs));
    }
    hanoi-icon {
      position: absolute;
      top: 0;
      right: 28px;
      color: var(--_hanoi-primary);
      stroke-width: 3;
    }
    .no {
      color: var(--_hanoi-error);
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RuleDemo {
  protected readonly layout = inject(GameService).engine().layout;
  private readonly scenes = scenesOn(this.layout);
  protected readonly goals =
    this.layout.rule === 'any' ? this.scenes.slice(-1).map(({ position }) => position) : [];
  protected readonly scene = toSignal(
    (isMotionReduced()
      ? of(2)
      : timer(0, SCENE_MS).pipe(take(this.scenes.length), injectOutsideZone())
    ).pipe(map((index) => this.scenes[index])),
    { initialValue: this.scenes[0] },
  );
}
