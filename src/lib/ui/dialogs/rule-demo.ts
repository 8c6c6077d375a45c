import { ChangeDetectionStrategy, Component } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { parsePosition } from 'ngx-hanoi/core';
import { map, of, take, timer } from 'rxjs';
import { injectOutsideZone } from '../../game/clock';
import { HanoiBoard } from '../board/board';
import { HanoiIcon } from '../icon/icon';
import { isCalm } from '../view/animate';

/** Under five seconds in all, so that it needs no button to stop it. */
const SCENE_MS = 700;
const CLASH = { disk: 2, onto: 1 };
const SCENES = [
  { at: 'AA' },
  { at: 'AB' },
  { at: 'AB', lift: { peg: 'A' } as const, clash: CLASH },
  { at: 'AB', lift: { peg: 'A' } as const, clash: CLASH },
  { at: 'CB' },
  { at: 'CC', isWon: true },
].map((scene) => ({ ...scene, position: parsePosition(scene.at) }));

/** The rule without words: the large disk is refused by the small one, and goes round it. */
@Component({
  selector: 'hanoi-rule-demo',
  imports: [HanoiBoard, HanoiIcon],
  template: `
    @let now = scene();
    <hanoi-board
      [position]="now.position"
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
      --_reach: calc(100cqw / 3);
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
  protected readonly goals = [parsePosition('CC')];
  protected readonly scene = toSignal(
    (isCalm() ? of(2) : timer(0, SCENE_MS).pipe(take(SCENES.length), injectOutsideZone())).pipe(
      map((index) => SCENES[index]),
    ),
    { initialValue: SCENES[0] },
  );
}
