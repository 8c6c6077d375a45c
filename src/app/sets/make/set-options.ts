import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import {
  NonNullableFormBuilder,
  ReactiveFormsModule,
  Validators,
  type AbstractControl,
  type FormControl,
} from '@angular/forms';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { EMPTY_SET, SET_LIMITS } from '../puzzle-set';
import { MAKE_TEXTS } from './make-texts';
import { NumberField } from './number-field';
import { SetDraft } from './set-draft';

const LIMITS = ['moveLimit', 'timeLimit'] as const;

@Component({
  selector: 'app-set-options',
  imports: [MatCheckbox, MatInputModule, NumberField, ReactiveFormsModule],
  templateUrl: './set-options.html',
  styleUrl: './set-options.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetOptions {
  private readonly draft = inject(SetDraft);
  private readonly forms = inject(NonNullableFormBuilder);
  protected readonly texts = inject(MAKE_TEXTS);
  protected readonly most = SET_LIMITS;
  protected readonly limits = LIMITS;
  protected readonly helpKinds = ['hints', 'undo', 'autoSolve'] as const;
  protected readonly showKinds = ['minimum', 'clock'] as const;
  protected readonly form = this.forms.group({
    help: this.forms.group(EMPTY_SET.help),
    shows: this.forms.group(EMPTY_SET.shows),
    moveLimit: this.limitControl(SET_LIMITS.moveLimit),
    timeLimit: this.limitControl(SET_LIMITS.timeLimit),
    isShuffled: EMPTY_SET.isShuffled,
  });

  private readonly valid = signal(true);

  /** Whether every field is valid. An invalid value is not copied to the set. */
  readonly isValid = this.valid.asReadonly();

  constructor() {
    this.form.statusChanges.subscribe(() => this.valid.set(this.form.valid));
    for (const [name, control] of Object.entries<AbstractControl>(this.form.controls)) {
      const stored = computed(() => this.draft.set()[name as keyof typeof this.form.controls]);
      // The last value exchanged with the draft. The effect can run a keystroke late, so it must
      // not write this value back over newer typing.
      let known: unknown;
      effect(() => {
        const value = stored();
        if (value !== known) untracked(() => control.reset(value, { emitEvent: false }));
        known = value;
        this.valid.set(this.form.valid);
      });
      control.valueChanges.subscribe((value: unknown) => {
        if (control.invalid) return control.markAsTouched();
        known = value;
        this.draft.change({ [name]: value });
      });
    }
  }

  private limitControl(most: number): FormControl<number | null> {
    return this.forms.control<number | null>(null, [
      Validators.min(1),
      Validators.max(most),
      Validators.pattern(/^\d+$/),
    ]);
  }
}
