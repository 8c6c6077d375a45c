import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule, Validators } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { HanoiSaveWarning, injectHanoiIntl } from 'ngx-hanoi';
import { SittingList } from './sitting-list';
import { PUZZLE_SET } from './sitting-store';
import { Sittings } from './sittings';
import { TAKE_TEXTS } from './take-texts';

/** Introduces the set and asks for a name. */
@Component({
  selector: 'app-welcome',
  imports: [HanoiSaveWarning, MatButton, MatInputModule, ReactiveFormsModule, SittingList],
  templateUrl: './welcome.html',
  styleUrls: ['./sheet.scss', './welcome.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Welcome {
  /** The name that the link fills in. */
  readonly givenName = input('');

  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  protected readonly intl = injectHanoiIntl();
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly set = inject(PUZZLE_SET);
  protected readonly sittings = inject(Sittings);
  protected readonly form = inject(NonNullableFormBuilder).group({
    name: ['', Validators.pattern(/\S/)],
  });

  constructor() {
    effect(() => this.form.setValue({ name: this.givenName() }));
    afterNextRender(() => this.heading().nativeElement.focus({ preventScroll: true }));
  }

  protected begin(): void {
    if (this.form.valid) this.sittings.begin(this.form.getRawValue().name.trim());
  }
}
