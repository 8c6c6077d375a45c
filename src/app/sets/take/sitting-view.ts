import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  signal,
  untracked,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiSaveWarning } from 'ngx-hanoi';
import { injectQuery } from '../inject-query';
import { Proctor } from './proctor';
import { SittingStore } from './sitting-store';
import { TAKE_TEXTS } from './take-texts';
import { TrialView } from './trial-view';
import { Welcome } from './welcome';

/** The three stages of a sitting. */
@Component({
  selector: 'app-sitting-view',
  imports: [HanoiSaveWarning, MatButton, TrialView, Welcome],
  template: `
    @let sitting = store.sitting();
    @if (sitting && stage() === 'trials') {
      <app-trial-view
        [participant]="sitting.participant"
        (finished)="stage.set('thanks')"
        (left)="stage.set('welcome')"
      />
    } @else if (sitting && stage() === 'thanks') {
      <hanoi-save-warning />
      <section class="card sheet">
        <h2 #thanks tabindex="-1">{{ texts().thanks(sitting.participant) }}</h2>
        <p
          role="status"
          [textContent]="sitting.isDownloaded ? texts().downloaded : texts().handIn"
        ></p>
        <div class="actions">
          <button type="button" matButton="filled" (click)="proctor.download()">
            {{ texts().download }}
          </button>
          <button type="button" matButton (click)="stage.set('welcome')">
            {{ texts().newParticipant }}
          </button>
        </div>
      </section>
    } @else if (stage()) {
      <hanoi-save-warning />
      <app-welcome [givenName]="givenName" (entered)="stage.set('trials')" />
    }
  `,
  styleUrl: './sheet.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SittingView {
  /** The name that the link fills in. */
  protected readonly givenName =
    new URLSearchParams(injectQuery()()).get('participant')?.trim() ?? '';
  private readonly thanks = viewChild<ElementRef<HTMLElement>>('thanks');
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly store = inject(SittingStore);
  protected readonly proctor = inject(Proctor);
  protected readonly stage = signal<'welcome' | 'trials' | 'thanks' | undefined>(undefined);

  constructor() {
    effect(() => this.proctor.isLoaded() && untracked(() => this.open()));
    afterRenderEffect(() => this.thanks()?.nativeElement.focus());
  }

  private open(): void {
    this.proctor.resume();
    const participant = this.store.sitting()?.participant;
    const isSamePerson = !!participant && [participant, ''].includes(this.givenName);
    this.stage.set(isSamePerson && !this.store.isComplete() ? 'trials' : 'welcome');
  }
}
