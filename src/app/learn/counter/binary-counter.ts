import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** The move's number in binary, with the bit that has just turned to 1 marked. */
@Component({
  selector: 'app-binary-counter',
  template: `
    <div class="bits" aria-hidden="true" [class.many]="disks() > 8">
      @for (bit of binary(); track $index) {
        @let disk = disks() - $index;
        <div [class.changed]="disk === changed()">
          <b>{{ bit }}</b>
          <small>{{ disk }}</small>
        </div>
      }
    </div>
    <p data-testid="counter">
      @if (step() > 0) {
        Move {{ step().toLocaleString('en-US') }} is {{ binary() }}. Bit {{ changed() }} turned to
        1, so disk {{ changed() }} moves.
      } @else {
        The count starts at {{ binary() }}, with one bit for each disk.
      }
    </p>
  `,
  styleUrl: './binary-counter.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BinaryCounter {
  readonly disks = input.required<number>();
  readonly step = input.required<number>();

  protected readonly binary = computed(() => this.step().toString(2).padStart(this.disks(), '0'));
  protected readonly changed = computed(() =>
    this.step() > 0 ? this.disks() - this.binary().lastIndexOf('1') : undefined,
  );
}
