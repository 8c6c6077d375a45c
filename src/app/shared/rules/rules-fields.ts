import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { ReactiveFormsModule, type FormControl } from '@angular/forms';
import { MatFormField, MatInput, MatLabel } from '@angular/material/input';
import { PEG_COUNTS, RULES, type Rule, type Rules } from 'ngx-hanoi/core';
import { RULES_TEXTS } from './rules-texts';

/** Selects for the number of pegs and the rule, bound to two form controls. */
@Component({
  selector: 'app-rules-fields',
  imports: [MatFormField, MatInput, MatLabel, ReactiveFormsModule],
  template: `
    <mat-form-field class="pegs" appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ texts().pegs }}</mat-label>
      <select matNativeControl [formControl]="pegs()">
        @for (count of counts; track count) {
          <option [ngValue]="count">{{ count }}</option>
        }
      </select>
    </mat-form-field>
    <mat-form-field class="rule" appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ texts().rule }}</mat-label>
      <select matNativeControl [formControl]="rule()">
        @for (name of rules; track name) {
          <option [value]="name">{{ texts().ruleNames[name] }}</option>
        }
      </select>
    </mat-form-field>
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 8px;
    }
    .pegs {
      width: 5.5rem;
    }
    .rule {
      flex: 1 1 9rem;
      min-width: 0;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RulesFields {
  readonly pegs = input.required<FormControl<Rules['pegs']>>();
  readonly rule = input.required<FormControl<Rule>>();

  protected readonly texts = inject(RULES_TEXTS);
  protected readonly counts = PEG_COUNTS;
  protected readonly rules = RULES;
}
