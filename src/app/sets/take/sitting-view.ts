import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { HanoiSaveWarning } from 'ngx-hanoi';
import { focusWithoutStealing } from '../../shared/parent-frame';
import { finishLink } from '../set-link';
import { postResults } from './post-results';
import { Proctor } from './proctor';
import { SittingStore } from './sitting-store';
import { Sittings } from './sittings';
import { TAKE_TEXTS } from './take-texts';
import { TrialView } from './trial-view';

/** Shows a sitting's current trial, and the thank-you page after the last. */
@Component({
  selector: 'app-sitting-view',
  imports: [HanoiSaveWarning, MatButton, TrialView],
  template: `
    @let participant = store.sitting()?.participant ?? '';
    @if (isFinished() || (isOverflowing() && store.isComplete())) {
      @if (!isHandedIn()) {
        <hanoi-save-warning />
      }
      <section class="card sheet">
        <h2 #thanks tabindex="-1">{{ texts().thanks(participant) }}</h2>
        @if (isOverflowing()) {
          <p role="alert" class="warning">{{ texts().surveyFull }}</p>
        } @else {
          <p>{{ isHandedIn() ? texts().posted(study.parent) : texts().handIn }}</p>
        }
        @if (study.code) {
          <p>
            {{ texts().code }}
            <code data-testid="completion-code">{{ study.code }}</code>
          </p>
        }
        <div class="actions">
          <button
            type="button"
            [matButton]="isHandedIn() ? 'outlined' : 'filled'"
            (click)="store.download()"
          >
            {{ texts().download }}
          </button>
          @if (finish) {
            <!-- A new tab: this one may hold results to download, or a survey to submit. -->
            <a
              [matButton]="isHandedIn() ? 'filled' : 'outlined'"
              target="_blank"
              rel="noreferrer"
              [href]="finish.href"
            >
              {{ texts().finishAt(finish.host) }}
            </a>
          }
          @if (store.offersNewParticipant) {
            <button type="button" matButton (click)="sittings.leave()">
              {{ texts().newParticipant }}
            </button>
          }
        </div>
      </section>
    } @else if (proctor.isLoaded()) {
      <app-trial-view
        [participant]="participant"
        (finished)="isFinished.set(true)"
        (left)="sittings.leave()"
      />
    }
  `,
  styleUrls: ['./sheet.scss', './sitting-view.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SittingView {
  private readonly thanks = viewChild<ElementRef<HTMLElement>>('thanks');
  protected readonly texts = inject(TAKE_TEXTS);
  protected readonly sittings = inject(Sittings);
  protected readonly store = inject(SittingStore);
  protected readonly proctor = inject(Proctor);
  protected readonly isFinished = signal(this.store.isComplete());
  protected readonly study = this.store.set.study;
  private readonly lacksRoom = postResults();
  protected readonly isOverflowing = computed(() => this.sittings.isPosted && this.lacksRoom());
  protected readonly isHandedIn = computed(() => this.sittings.isPosted && !this.lacksRoom());
  protected readonly finish = finishLink(this.study, this.store.sitting()?.participant ?? '');

  constructor() {
    afterRenderEffect(() => focusWithoutStealing(this.thanks()?.nativeElement));
  }
}
