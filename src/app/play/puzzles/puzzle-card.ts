import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { HanoiBoard } from 'ngx-hanoi';
import { CLASSIC_LAYOUT, type Position } from 'ngx-hanoi/core';

/**
 * A card for one kind of puzzle: a picture, a name that opens it, a description and any options.
 */
@Component({
  selector: 'app-puzzle-card',
  imports: [HanoiBoard],
  template: `
    <hanoi-board class="compact" aria-hidden="true" [position]="picture()" [layout]="layout()" />
    <button type="button" (click)="chosen.emit()">{{ name() }}</button>
    <p [textContent]="line()"></p>
    <ng-content />
  `,
  styleUrl: './puzzle-card.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleCard {
  readonly name = input.required<string>();
  readonly line = input.required<string>();
  readonly picture = input.required<Position>();
  readonly layout = input(CLASSIC_LAYOUT);
  readonly chosen = output();
}
