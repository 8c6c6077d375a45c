import { ChangeDetectionStrategy, Component } from '@angular/core';
import { HanoiReviewDialog } from 'ngx-hanoi/analysis';
import { ShareButtons } from './share-buttons';

@Component({
  selector: 'app-review-dialog',
  imports: [HanoiReviewDialog, ShareButtons],
  template: '<hanoi-review-dialog><app-share-buttons /></hanoi-review-dialog>',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewDialog {}
