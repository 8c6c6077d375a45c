import { ChangeDetectionStrategy, Component } from '@angular/core';
import { HanoiReviewDialog } from 'ngx-hanoi/analysis';
import { withVariants } from 'ngx-hanoi/variants';
import { ShareButtons } from '../player/sharing/share-buttons';

@Component({
  selector: 'app-review-dialog',
  imports: [HanoiReviewDialog, ShareButtons],
  // A past game may have rules that the session from which it is opened does not know.
  providers: withVariants().providers,
  template: '<hanoi-review-dialog><app-share-buttons /></hanoi-review-dialog>',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReviewDialog {}
