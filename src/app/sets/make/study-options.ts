import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { FormControl, FormRecord, ReactiveFormsModule } from '@angular/forms';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatInputModule } from '@angular/material/input';
import { LANGUAGE_CODES } from '../../shared/language';
import { LANGUAGE_NAMES } from '../../shared/language-names';
import { SET_LINK_TEXTS } from '../link-texts';
import type { PuzzleSet, Study } from '../puzzle-set';
import { parseSet, type LinkFault } from '../set-link';
import { MAKE_TEXTS } from './make-texts';
import { SetDraft } from './set-draft';

const FIELDS = ['parent', 'keep', 'code', 'finish', 'lang'] as const;

/** The options that only a study needs, in a collapsed section. */
@Component({
  selector: 'app-study-options',
  imports: [MatCheckbox, MatInputModule, ReactiveFormsModule],
  templateUrl: './study-options.html',
  styleUrl: './study-options.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StudyOptions {
  protected readonly draft = inject(SetDraft);
  protected readonly texts = inject(MAKE_TEXTS);
  protected readonly linkTexts = inject(SET_LINK_TEXTS);
  protected readonly typed = FIELDS.filter((name) => name !== 'lang');
  protected readonly switches = ['pause', 'giveUp', 'newParticipant', 'outline'] as const;
  protected readonly languages = LANGUAGE_CODES;
  protected readonly languageNames = LANGUAGE_NAMES;
  protected readonly form = new FormRecord<FormControl<string>>({});
  /**
   * How many options are in use. It shows on the collapsed section, as an opened set may have some.
   */
  protected readonly usedCount = computed(() => {
    const { study, offers } = this.draft.set();
    const given = FIELDS.filter((name) => study[name].length > 0);
    return given.length + this.switches.filter((name) => !offers[name]).length;
  });
  private readonly valid = signal(true);

  /** Whether every field is valid. An invalid value is not copied to the set. */
  readonly isValid = this.valid.asReadonly();

  constructor() {
    for (const name of FIELDS) this.form.addControl(name, this.controlOf(name));
    this.form.statusChanges.subscribe(() => this.valid.set(this.form.valid));
  }

  protected offer(name: keyof PuzzleSet['offers'], isOn: boolean): void {
    this.draft.change({ offers: { ...this.draft.set().offers, [name]: isOn } });
  }

  /**
   * A control that validates with the link's parser, so that the form and the link always agree.
   */
  private controlOf(name: keyof Study): FormControl<string> {
    const parameter = name === 'code' ? 'completion-code' : name;
    const read = (text: string): PuzzleSet | LinkFault =>
      parseSet(new URLSearchParams({ [parameter]: text }).toString(), { isDraft: true });
    const control = new FormControl('', {
      nonNullable: true,
      validators: ({ value }) => {
        const fault = read(value as string);
        return 'code' in fault ? { fault } : null;
      },
    });
    // The last value sent to the draft. The effect can run a keystroke late, so it must not write
    // this value back over newer typing.
    let known = '';
    control.valueChanges.subscribe((text) => {
      const set = read(text);
      if ('code' in set) return;
      known = String(set.study[name]);
      this.draft.change({ study: { ...this.draft.set().study, [name]: set.study[name] } });
    });
    const stored = computed(() => String(this.draft.set().study[name]));
    effect(() => {
      const text = stored();
      if (text !== known) untracked(() => control.reset(text));
    });
    return control;
  }
}
