import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  inject,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule, Validators } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { HanoiSaveWarning, injectHanoiIntl } from 'ngx-hanoi';
import { LanguagePicker } from './language-picker';
import { isFramedBy } from './post-results';
import { SittingList } from './sitting-list';
import { PUZZLE_SET, VISITOR } from './sitting-store';
import { Sittings } from './sittings';
import { TAKE_TEXTS } from './take-texts';

/** Introduces the set and asks for a name. */
@Component({
  selector: 'app-welcome',
  imports: [
    HanoiSaveWarning,
    LanguagePicker,
    MatButton,
    MatInputModule,
    ReactiveFormsModule,
    SittingList,
  ],
  templateUrl: './welcome.html',
  styleUrls: ['./sheet.scss', './welcome.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Welcome {
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  protected readonly intl = injectHanoiIntl();
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly set = inject(PUZZLE_SET);
  protected readonly sittings = inject(Sittings);
  protected readonly visitor = inject(VISITOR);
  protected readonly isPosted = isFramedBy(this.set.study.parent);
  protected readonly form = inject(NonNullableFormBuilder).group({
    name: [this.visitor.id, Validators.pattern(/\S/)],
  });

  constructor() {
    afterNextRender(() => this.heading().nativeElement.focus({ preventScroll: true }));
  }

  protected begin(): void {
    if (this.form.valid)
      this.sittings.begin(this.visitor.id || this.form.getRawValue().name.trim());
  }
}
