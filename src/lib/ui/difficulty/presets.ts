import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { HANOI_CONFIG } from '../../game/config';
import { injectHanoiIntl } from '../intl/hanoi-intl';

/** The presets' radio buttons. They bring in Angular's forms, so they load after the board. */
@Component({
  selector: 'hanoi-presets',
  imports: [MatRadioButton, MatRadioGroup],
  template: `
    <mat-radio-group
      [attr.aria-label]="intl().difficulty"
      [value]="disks()"
      [disabled]="disabled()"
      (change)="disksChange.emit($event.value)"
    >
      @for (preset of presets; track preset.disks) {
        <mat-radio-button data-testid="preset" [value]="preset.disks">
          {{ intl().presetName(preset.name) }}
        </mat-radio-button>
      }
    </mat-radio-group>
  `,
  styles: `
    mat-radio-group {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      margin-inline: -10px 4px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Presets {
  readonly disks = input.required<number | undefined>();
  readonly disabled = input.required<boolean>();
  readonly disksChange = output<number>();

  protected readonly presets = inject(HANOI_CONFIG).presets;
  protected readonly intl = injectHanoiIntl();
}
