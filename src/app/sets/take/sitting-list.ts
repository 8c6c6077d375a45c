import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  signal,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Language } from '../../shared/language';
import { injectConfirmErase } from './confirm-erase';
import { SavedSittings } from './saved-sittings';
import { doneCountOf, isComplete } from './sitting';
import { Sittings } from './sittings';
import { TAKE_TEXTS } from './take-texts';

/** More would push the set's own card off a phone's screen. */
const MOST_OFFERED = 3;

/** Buttons to resume the visitor's latest sittings, and an expandable list of all of them. */
@Component({
  selector: 'app-sitting-list',
  imports: [MatButton],
  templateUrl: './sitting-list.html',
  styleUrls: ['./sheet.scss', './sitting-list.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SittingList {
  readonly erased = output();

  private readonly confirmErase = injectConfirmErase();
  private readonly saved = inject(SavedSittings);
  private readonly language = inject(Language).code;
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly sittings = inject(Sittings);
  protected readonly doneCountOf = doneCountOf;
  protected readonly isComplete = isComplete;
  protected readonly isOpen = signal(false);
  protected readonly offered = computed(() =>
    this.sittings
      .all()
      .filter(({ canEnter }) => canEnter)
      .slice(0, MOST_OFFERED),
  );

  protected formatMoment(moment: string): string {
    return new Date(moment).toLocaleString(this.language(), {
      dateStyle: 'medium',
      timeStyle: 'short',
    });
  }

  protected async erase(key: string, participant: string): Promise<void> {
    if (!(await this.confirmErase(participant))) return;
    await this.saved.erase(key);
    this.erased.emit();
  }
}
