import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import type { CheckDoubt, CheckResult } from 'ngx-hanoi/core';
import { injectNoteWords } from '../../shared/note-texts';
import { CHECK_TEXTS } from '../check-texts';

/** The verdict, and each doubt about it. */
@Component({
  selector: 'app-verdict',
  imports: [MatButton],
  templateUrl: './verdict.html',
  styleUrl: './verdict.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Verdict {
  readonly result = input<CheckResult>();
  readonly readingTake = output<CheckDoubt['change']>();
  readonly linePick = output<number>();

  protected readonly texts = inject(CHECK_TEXTS);
  protected readonly word = injectNoteWords();

  constructor() {
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      if (this.result()) element.scrollIntoView({ block: 'nearest' });
    });
  }
}
