import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  signal,
} from '@angular/core';
import { ReactiveFormsModule, type FormControl } from '@angular/forms';
import { MatFormField, MatInput, MatLabel } from '@angular/material/input';
import { HanoiBoard, MAX_DISKS, type HanoiLift } from 'ngx-hanoi';
import {
  freeLayout,
  parsePosition,
  parsePositionOn,
  topDisk,
  type Layout,
  type Move,
  type Peg,
  type Position,
} from 'ngx-hanoi/core';

/**
 * Edits a position as text or on a board. On the board a disk may go to any peg, where it is
 * stacked in order of size.
 */
@Component({
  selector: 'app-position-editor',
  imports: [HanoiBoard, MatFormField, MatInput, MatLabel, ReactiveFormsModule],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <input
        matInput
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        [formControl]="control()"
      />
    </mat-form-field>
    <hanoi-board
      interactive
      [label]="label()"
      [position]="position()"
      [layout]="layout()"
      [lift]="lift()"
      [legalMoves]="anyMoves()"
      (pegTap)="tap($event)"
      (diskDrop)="move($event)"
    />
  `,
  styles:
    'mat-form-field { width: 100%; margin-top: 8px; } hanoi-board { height: clamp(6.5rem, 18svh, 11rem); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PositionEditor {
  readonly label = input.required<string>();
  readonly control = input.required<FormControl<string>>();
  readonly layout = input.required<Layout>();
  /** The control's value, as a signal. */
  readonly text = input.required<string>();

  protected readonly anyMoves = computed(() => freeLayout(this.layout().pegs).moves);
  private readonly parsed = computed(() => {
    const { pegs } = this.layout();
    const isPosition = new RegExp(`^\\s*[${pegs.join('')}]{1,${MAX_DISKS}}\\s*$`, 'i').test(
      this.text(),
    );
    return isPosition ? parsePositionOn(pegs, this.text()) : undefined;
  });
  /** While the text is invalid, the board shows the last valid position. */
  protected readonly position = linkedSignal<Position | undefined, Position>({
    source: this.parsed,
    computation: (parsed, previous) => parsed ?? previous?.value ?? parsePosition('A'),
  });
  private readonly lifted = signal<Peg | undefined>(undefined);
  protected readonly lift = computed<HanoiLift | null>(() => {
    const peg = this.lifted();
    return peg && topDisk(this.position(), peg) ? { peg } : null;
  });

  protected tap(peg: Peg): void {
    const from = this.lift()?.peg;
    if (from) this.move({ from, to: peg });
    else this.lifted.set(peg);
  }

  protected move({ from, to }: Move): void {
    const letters = [...this.position()];
    letters[letters.lastIndexOf(from)] = to;
    this.lifted.set(undefined);
    this.control().setValue(letters.join(''));
  }
}
