import { booleanAttribute, ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MAX_DISKS } from '../../game/limits';
import { HanoiIcon } from '../icon/icon';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiTheme } from '../theme/theme';

/** Shows a number of disks, with minus and plus buttons to change it. */
@Component({
  selector: 'hanoi-disk-stepper',
  imports: [HanoiIcon, MatIconButton],
  templateUrl: './disk-stepper.html',
  styleUrl: './disk-stepper.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiDiskStepper {
  readonly disks = input.required<number>();
  readonly min = input(1);
  readonly max = input(MAX_DISKS);
  readonly disabled = input(false, { transform: booleanAttribute });
  readonly disksChange = output<number>();

  protected readonly intl = injectHanoiIntl();

  protected canAdd(by: 1 | -1): boolean {
    return !this.disabled() && (by > 0 ? this.disks() < this.max() : this.disks() > this.min());
  }

  protected add(by: 1 | -1): void {
    if (!this.canAdd(by)) return;
    this.disksChange.emit(Math.max(this.min(), Math.min(this.disks() + by, this.max())));
  }
}
