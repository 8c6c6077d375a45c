import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import type { CheckResult } from 'ngx-hanoi/core';
import { CHECK_TEXTS } from './check-texts';

/** The verdict, and how the text was read to reach it. */
@Component({
  selector: 'app-verdict',
  templateUrl: './verdict.html',
  styleUrl: './verdict.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Verdict {
  readonly result = input<CheckResult>();

  protected readonly texts = inject(CHECK_TEXTS);

  constructor() {
    // The verdict and the replay under it are what there is to see now.
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      if (this.result()) element.scrollIntoView();
    });
  }
}
