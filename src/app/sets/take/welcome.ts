import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  output,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule, Validators } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { HanoiDialogs } from 'ngx-hanoi';
import { showMessage } from '../../shared/message';
import { Proctor } from './proctor';
import { SittingStore } from './sitting-store';
import { TAKE_TEXTS } from './take-texts';

/** Introduces the set and asks for a name. It also shows what the last participant has left. */
@Component({
  selector: 'app-welcome',
  imports: [MatButton, MatInputModule, ReactiveFormsModule],
  templateUrl: './welcome.html',
  styleUrls: ['./sheet.scss', './welcome.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Welcome {
  readonly givenName = input('');
  /** A sitting has begun, or goes on. */
  readonly entered = output();

  private readonly dialogs = inject(HanoiDialogs);
  private readonly heading = viewChild.required<ElementRef<HTMLElement>>('heading');
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly store = inject(SittingStore);
  protected readonly proctor = inject(Proctor);
  protected readonly form = inject(NonNullableFormBuilder).group({
    name: ['', Validators.pattern(/\S/)],
  });

  constructor() {
    effect(() => this.form.setValue({ name: this.givenName() }));
    afterNextRender(() => this.heading().nativeElement.focus({ preventScroll: true }));
  }

  protected async begin(): Promise<void> {
    if (this.form.invalid || !(await this.mayErase())) return;
    this.proctor.begin(this.form.getRawValue().name.trim());
    this.entered.emit();
  }

  protected async erase(): Promise<void> {
    if (!(await this.mayErase())) return;
    this.proctor.erase();
    this.heading().nativeElement.focus();
  }

  private async mayErase(): Promise<boolean> {
    const sitting = this.store.sitting();
    if (!sitting || !this.store.isOwingDownload()) return true;
    const { eraseTitle: title, eraseWarning, keep: dismiss, eraseAnyway: confirm } = this.texts();
    return showMessage(this.dialogs, {
      title,
      text: eraseWarning(sitting.participant),
      dismiss,
      confirm,
    });
  }
}
