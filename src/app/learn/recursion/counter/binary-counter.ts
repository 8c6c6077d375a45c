import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { HanoiDiskColor } from 'ngx-hanoi';
import { LEARN_TEXTS } from '../../learn-texts';

/** The move's number in binary, with the bit that has just turned to 1 marked. */
@Component({
  selector: 'app-binary-counter',
  imports: [HanoiDiskColor],
  template: `
    <div class="bits" aria-hidden="true" [style.--bits]="disks()">
      @for (bit of binary(); track $index) {
        @let disk = disks() - $index;
        <div [hanoiDiskColor]="disk" [disks]="disks()" [class.changed]="disk === changed()">
          <b [textContent]="bit"></b>
          <small [textContent]="disk"></small>
        </div>
      }
    </div>
    <p data-testid="counter" [textContent]="sentence()"></p>
  `,
  styleUrl: './binary-counter.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BinaryCounter {
  readonly disks = input.required<number>();
  readonly moves = input.required<number>();
  /** Whether this step makes a move, rather than beginning a call or returning from one. */
  readonly isMoving = input.required<boolean>();

  private readonly texts = inject(LEARN_TEXTS);

  protected readonly binary = computed(() => this.moves().toString(2).padStart(this.disks(), '0'));
  protected readonly changed = computed(() =>
    this.isMoving() ? this.disks() - this.binary().lastIndexOf('1') : undefined,
  );
  protected readonly sentence = computed(() => {
    const [{ counter }, disk] = [this.texts(), this.changed()];
    if (disk) return counter.step(this.moves(), this.binary(), disk);
    return counter[this.moves() > 0 ? 'rest' : 'start'](this.binary());
  });
}
