import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { FormControl, ReactiveFormsModule, Validators } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { HanoiSaveWarning, injectHanoiIntl } from 'ngx-hanoi';
import { focusWithoutStealing } from '../../shared/parent-frame';
import { LanguagePicker } from './language-picker';
import { SavedSittings } from './saved-sittings';
import { isComplete } from './sitting';
import { SittingList } from './sitting-list';
import { PUZZLE_SET, VISITOR } from './sitting-store';
import { Sittings } from './sittings';
import { StorageNotes } from './storage-notes';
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
    StorageNotes,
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
  protected readonly unsaved = inject(SavedSittings).unsaved;
  protected readonly visitor = inject(VISITOR);
  protected readonly name = new FormControl(this.visitor.id, {
    nonNullable: true,
    validators: Validators.pattern(/\S/),
  });
  protected readonly hasFinished = computed(
    () => !!this.visitor.id && this.sittings.all().some(({ sitting }) => isComplete(sitting)),
  );

  constructor() {
    afterNextRender(() =>
      focusWithoutStealing(this.heading().nativeElement, { preventScroll: true }),
    );
  }

  protected begin(): void {
    this.name.markAsTouched();
    if (this.name.valid && !this.sittings.current()) this.sittings.begin(this.name.value.trim());
  }

  protected beginByKey(event: Event): void {
    // While an input method (IME) is composing, Enter only confirms the characters.
    if ((event as KeyboardEvent).isComposing) return;
    // Otherwise the same key press would also click Start, which gets the focus next.
    event.preventDefault();
    this.begin();
  }
}
