import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
} from '@angular/core';
import type { CheckResult } from 'ngx-hanoi/core';

/** The verdict, and how the text was read to reach it. */
@Component({
  selector: 'app-verdict',
  templateUrl: './verdict.html',
  styleUrl: './verdict.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Verdict {
  readonly result = input<CheckResult>();

  protected readonly titles = {
    optimal: 'Optimal',
    solved: 'Solved',
    unfinished: 'Unfinished',
    illegal: 'Illegal',
    unreadable: 'Unreadable',
  };
  protected readonly diskSources = {
    option: 'as you set',
    stated: 'as the text states',
    moves: 'going by the moves',
  };

  constructor() {
    // The verdict and the replay under it are what there is to see now.
    const element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    afterRenderEffect(() => {
      if (this.result()) element.scrollIntoView();
    });
  }
}
