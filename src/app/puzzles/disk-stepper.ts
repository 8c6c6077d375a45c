import { ChangeDetectionStrategy, Component, input, model } from '@angular/core';
import { MatIconButton } from '@angular/material/button';

@Component({
  selector: 'app-disk-stepper',
  imports: [MatIconButton],
  template: `
    <button
      type="button"
      matIconButton
      disabledInteractive
      aria-label="Remove a disk"
      [disabled]="disks() <= 1"
      (click)="change(-1)"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 12h12" /></svg>
    </button>
    <span aria-live="polite">{{ disks() }} {{ disks() === 1 ? 'disk' : 'disks' }}</span>
    <button
      type="button"
      matIconButton
      disabledInteractive
      aria-label="Add a disk"
      [disabled]="disks() >= max()"
      (click)="change(1)"
    >
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 12h12M12 6v12" /></svg>
    </button>
  `,
  styles: `
    :host {
      --mat-icon-button-icon-color: var(--mat-sys-primary);

      display: flex;
      align-items: center;
    }
    span {
      width: 4.5em;
      font-size: 0.9375rem;
      text-align: center;
    }
    button {
      box-shadow: inset 0 0 0 1px var(--mat-sys-outline-variant);
    }
    path {
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DiskStepper {
  readonly disks = model.required<number>();
  readonly max = input.required<number>();

  protected change(by: number): void {
    this.disks.set(Math.max(1, Math.min(this.disks() + by, this.max())));
  }
}
