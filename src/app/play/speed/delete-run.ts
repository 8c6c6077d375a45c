import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { HanoiIcon } from 'ngx-hanoi';
import type { Win } from '../../profile/log/entries';
import { Log } from '../../profile/log/log';
import { formatRunTime } from './run-times';
import { SPEED_TEXTS } from './speed-texts';

/** A button that deletes a run or, if the run is deleted, brings it back. */
@Component({
  selector: 'app-delete-run',
  imports: [HanoiIcon, MatButton, MatIconButton],
  template: `
    @if (asIcon()) {
      <button
        type="button"
        matIconButton
        [title]="label()"
        [attr.aria-label]="label()"
        [attr.aria-description]="format(run().time)"
        (click)="toggle()"
      >
        <hanoi-icon [name]="run().deleted ? 'undo' : 'cross'" />
      </button>
    } @else {
      <button type="button" matButton (click)="toggle()">
        <span [textContent]="label()"></span>
      </button>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DeleteRun {
  readonly run = input.required<Win>();
  readonly asIcon = input(false);

  private readonly log = inject(Log);
  private readonly texts = inject(SPEED_TEXTS);

  protected readonly format = formatRunTime;
  protected readonly label = computed(
    () => this.texts().runs[this.run().deleted ? 'bringBack' : 'delete'],
  );

  protected toggle(): void {
    void this.log.add({ ...this.run(), deleted: !this.run().deleted });
  }
}
