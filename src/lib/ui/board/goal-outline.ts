import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { diskCount, disksOn, type Peg, type Position } from 'ngx-hanoi/core';
import { HanoiDiskColor } from '../theme/disk-color';

/** Dashed outlines of the disks that the goal puts on one peg. */
@Component({
  selector: 'hanoi-goal-outline',
  imports: [HanoiDiskColor],
  template: `
    @for (disk of goalDisks(); track disk) {
      <span
        [class.named]="goalDisks().length < disks()"
        [attr.data-goal-disk]="disk"
        [style.--_level]="$index"
        [hanoiDiskColor]="disk"
        [disks]="disks()"
      ></span>
    }
  `,
  styleUrl: './goal-outline.scss',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class GoalOutline {
  readonly peg = input.required<Peg>();
  readonly goals = input.required<readonly Position[]>();

  protected readonly disks = computed(() => diskCount(this.goals()[0]));
  protected readonly goalDisks = computed(
    () =>
      this.goals()
        .map((goal) => disksOn(goal, this.peg()))
        .find(({ length }) => length > 0) ?? [],
  );
}
