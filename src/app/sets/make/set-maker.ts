import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  signal,
} from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MatInputModule } from '@angular/material/input';
import { Router } from '@angular/router';
import { parseAddress } from '../../shared/links/address';
import { injectQuery } from '../inject-query';
import { SET_LINK_TEXTS } from '../link-texts';
import { EMPTY_SET, SET_LIMITS } from '../puzzle-set';
import { parseSet, type LinkFault } from '../set-link';
import { injectIsPrinted } from './inject-is-printed';
import { ItemList } from './item-list';
import { MAKE_TEXTS } from './make-texts';
import { PuzzleAdder } from './puzzle-adder';
import { READY_NAMES, readySet, type ReadySetName } from './ready-sets';
import { SetDraft } from './set-draft';
import { SetOptions } from './set-options';
import { SetShare } from './set-share';
import { StudyOptions } from './study-options';
import { SurveySetup } from './survey-setup';
import { Worksheet } from './worksheet';

@Component({
  selector: 'app-set-maker',
  imports: [
    ItemList,
    MatButton,
    MatInputModule,
    PuzzleAdder,
    ReactiveFormsModule,
    SetOptions,
    SetShare,
    StudyOptions,
    SurveySetup,
    Worksheet,
  ],
  providers: [SetDraft],
  templateUrl: './set-maker.html',
  styleUrl: './set-maker.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SetMaker {
  private readonly forms = inject(NonNullableFormBuilder);
  protected readonly texts = inject(MAKE_TEXTS);
  protected readonly linkTexts = inject(SET_LINK_TEXTS);
  protected readonly draft = inject(SetDraft);
  protected readonly limits = SET_LIMITS;
  protected readonly readyNames = READY_NAMES;
  protected readonly wording = this.forms.group({ title: '', instructions: '' });
  protected readonly opener = this.forms.group({ link: '' });
  protected readonly fault = signal<LinkFault | undefined>(undefined);
  /** False until the first render. Text typed into the prerendered page would be overwritten. */
  protected readonly isLive = signal(false);
  protected readonly isPrinted = injectIsPrinted();

  constructor() {
    this.wording.valueChanges.subscribe((value) => this.draft.change(value));
    effect(() => {
      const { title, instructions } = this.draft.set();
      const typed = this.wording.getRawValue();
      if (title === typed.title && instructions === typed.instructions) return;
      this.wording.setValue({ title, instructions }, { emitEvent: false });
    });

    const [query, router] = [injectQuery(), inject(Router)];
    afterNextRender(() => {
      this.isLive.set(true);
      // Remove the set from the URL, or a reload would open it again in place of the edited set.
      if (/(^|&)(puzzles|count)=/.test(query()) && this.open(query())) {
        void router.navigate(['/sets'], { replaceUrl: true });
      }
    });
  }

  protected openTyped(): void {
    const link = this.opener.getRawValue().link.trim();
    // A query may be typed without the rest of its link.
    const { query } = parseAddress(/^[^?#]*=/.test(link) ? `?${link}` : link);
    if (this.open(query.toString())) this.opener.reset();
  }

  protected startFrom(name?: ReadySetName): void {
    this.fault.set(undefined);
    this.draft.replace(name ? readySet(name, this.texts().ready[name]) : EMPTY_SET);
  }

  private open(query: string): boolean {
    const set = parseSet(query);
    this.fault.set('code' in set ? set : undefined);
    if (!('code' in set)) this.draft.replace(set);
    return !this.fault();
  }
}
