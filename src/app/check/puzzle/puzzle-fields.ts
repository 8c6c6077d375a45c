import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  model,
  output,
} from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule, Validators } from '@angular/forms';
import { MatInputModule } from '@angular/material/input';
import { CLASSIC_RULES, type CheckResult, type Rules } from 'ngx-hanoi/core';
import { RulesFields } from '../../shared/rules/rules-fields';
import { CHECK_TEXTS } from '../check-texts';
import { checkedPuzzle, DISKS_PATTERN, FIELDS, type Field, type Settings } from './settings';

/**
 * The Disks, From, To and rules fields. One that the user has not set shows the value that the
 * checker read or assumed.
 */
@Component({
  selector: 'app-puzzle-fields',
  imports: [MatInputModule, ReactiveFormsModule, RulesFields],
  templateUrl: './puzzle-fields.html',
  styleUrl: './puzzle-fields.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PuzzleFields {
  readonly settings = model.required<Settings>();
  readonly result = input<CheckResult>();
  /** Emits when the user has finished editing a field. */
  readonly commit = output();

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly fields = FIELDS;
  protected readonly form = inject(NonNullableFormBuilder).group({
    disks: ['', Validators.pattern(DISKS_PATTERN)],
    start: '',
    goal: '',
    ...CLASSIC_RULES,
  });
  /**
   * The checker's values for the unset fields. Editing a field removes its entry, so that clearing
   * it does not refill it.
   */
  private readonly taken = linkedSignal((): Partial<Record<Field, string[]>> => {
    const result = this.result();
    return (result && checkedPuzzle(result)) ?? {};
  });
  protected readonly sources = computed(() =>
    FIELDS.map((field) => {
      if (this.settings()[field]) return 'set';
      if (!this.taken()[field]) return 'none';
      return this.result()?.assumed?.includes(field) ? 'assumed' : 'read';
    }),
  );

  constructor() {
    effect(() => {
      for (const field of FIELDS) {
        const shown = this.settings()[field] || this.texts().either(this.taken()[field] ?? []);
        const control = this.form.controls[field];
        if (control.value !== shown) control.setValue(shown, { emitEvent: false });
      }
    });
    effect(() => {
      const taken = this.result()?.reading?.puzzle.rules ?? CLASSIC_RULES;
      const { pegs = taken.pegs, rule = taken.rule } = this.settings();
      this.form.patchValue({ pegs, rule }, { emitEvent: false });
    });
    this.form.controls.pegs.valueChanges.subscribe((pegs) => this.choose({ pegs }));
    this.form.controls.rule.valueChanges.subscribe((rule) => this.choose({ rule }));
    for (const field of FIELDS) {
      this.form.controls[field].valueChanges.subscribe((value) => {
        this.taken.update((taken) => ({ ...taken, [field]: undefined }));
        this.settings.update((settings) => ({ ...settings, [field]: value }));
      });
    }
  }

  private choose(rules: Partial<Rules>): void {
    this.settings.update((settings) => ({ ...settings, ...rules }));
    this.commit.emit();
  }
}
