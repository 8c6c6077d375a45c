import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { NonNullableFormBuilder, ReactiveFormsModule } from '@angular/forms';
import { MatButton } from '@angular/material/button';
import { MAT_DIALOG_DATA, MatDialogModule } from '@angular/material/dialog';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { MatSlideToggle } from '@angular/material/slide-toggle';
import { HanoiPreferences, type GameService } from 'ngx-hanoi';
import { LANGUAGE_CODES } from '../../shared/language';
import { LANGUAGE_NAMES } from '../../shared/language-names';
import { LanguageChoice } from '../../profile/language-choice';
import { Theme, THEMES } from '../../profile/theme';
import { NoticeBar } from '../notice-bar';
import { MENU_TEXTS } from './menu-texts';

@Component({
  selector: 'app-settings-dialog',
  imports: [
    MatButton,
    MatDialogModule,
    MatRadioButton,
    MatRadioGroup,
    MatSlideToggle,
    NoticeBar,
    ReactiveFormsModule,
  ],
  template: `
    @let words = texts().settings;
    <h2 mat-dialog-title>{{ words.title }}</h2>
    <mat-dialog-content [formGroup]="form">
      <h3 id="language-label">{{ words.language }}</h3>
      <mat-radio-group aria-labelledby="language-label" formControlName="language">
        <mat-radio-button value="">{{ words.browserLanguage }}</mat-radio-button>
        @for (code of languages; track code) {
          <mat-radio-button [value]="code"
            ><span [lang]="code">{{ languageNames[code] }}</span></mat-radio-button
          >
        }
      </mat-radio-group>
      <!--
        Shows a failed language download here, because the page's notice bar is behind this dialog.
      -->
      <app-notice-bar />

      <h3 id="theme-label">{{ words.theme }}</h3>
      <mat-radio-group aria-labelledby="theme-label" formControlName="theme">
        @for (name of themes; track name) {
          <mat-radio-button [value]="name">{{ words.themes[name] }}</mat-radio-button>
        }
      </mat-radio-group>

      <mat-slide-toggle formControlName="winOnB"
        ><span>{{ words.winOnB }}</span></mat-slide-toggle
      >
      <p>{{ words.winOnBNote }} {{ form.controls.winOnB.disabled ? words.winOnBLocked : '' }}</p>

      <mat-slide-toggle formControlName="letterKeys"
        ><span>{{ words.letterKeys }}</span></mat-slide-toggle
      >
      <p>{{ words.letterKeysNote }}</p>

      @for (name of switches; track name) {
        <mat-slide-toggle [formControlName]="name"
          ><span>{{ words[name] }}</span></mat-slide-toggle
        >
      }
    </mat-dialog-content>
    <mat-dialog-actions align="end">
      <button type="button" matButton="filled" mat-dialog-close>{{ texts().done }}</button>
    </mat-dialog-actions>
  `,
  styleUrl: '../../shared/dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsDialog {
  /** Classic's game, whose win rule is one of the settings. */
  private readonly game = inject<GameService>(MAT_DIALOG_DATA);
  private readonly preferences = inject(HanoiPreferences);
  private readonly theme = inject(Theme);
  private readonly language = inject(LanguageChoice);

  protected readonly texts = inject(MENU_TEXTS);
  protected readonly themes = THEMES;
  protected readonly languages = LANGUAGE_CODES;
  protected readonly languageNames = LANGUAGE_NAMES;
  protected readonly switches = ['sounds', 'vibration', 'hideClock'] as const;
  private readonly values = computed(() => ({
    winOnB: this.game.winRule() === 'B-or-C',
    letterKeys: this.preferences.letterKeys(),
    sounds: this.preferences.sounds(),
    vibration: this.preferences.vibration(),
    hideClock: this.preferences.hideClock(),
    theme: this.theme.name(),
    language: this.language.code() ?? ('' as const),
  }));
  protected readonly form = inject(NonNullableFormBuilder).group(this.values());

  constructor() {
    const { winOnB, theme, language } = this.form.controls;
    // Keep the form in step with changes from other tabs.
    effect(() => this.form.setValue(this.values(), { emitEvent: false }));
    effect(() => {
      const isOpen = this.game.phase() === 'ready' && this.game.isClassic();
      winOnB[isOpen ? 'enable' : 'disable']({ emitEvent: false });
    });
    winOnB.valueChanges.subscribe((isOn) => this.game.newGame({ winRule: isOn ? 'B-or-C' : 'C' }));
    for (const name of ['letterKeys', ...this.switches] as const) {
      this.form.controls[name].valueChanges.subscribe((isOn) =>
        this.preferences.set({ [name]: isOn }),
      );
    }
    theme.valueChanges.subscribe((name) => this.theme.choose(name));
    language.valueChanges.subscribe((code) => this.language.choose(code || undefined));
  }
}
