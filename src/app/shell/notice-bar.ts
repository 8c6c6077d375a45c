import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Notices } from '../shared/notices';
import { APP_TEXTS } from '../shared/app-texts';

/**
 * Shows the current notice. It is in the first bundle, unlike a snack bar, because it must work
 * when downloads fail.
 */
@Component({
  selector: 'app-notice-bar',
  imports: [MatButton],
  template: `
    @if (notices.current(); as notice) {
      @let words = texts().notices[notice.kind];
      <p role="alert" [textContent]="words.text"></p>
      @if (notice.act; as act) {
        <button type="button" matButton="filled" (click)="notices.dismiss(); act()">
          <span [textContent]="words.action"></span>
        </button>
      }
      <button type="button" matButton (click)="notices.dismiss()">
        {{ texts().dismissNotice }}
      </button>
    }
  `,
  host: {
    '[attr.role]': 'notices.current() && "region"',
    '[attr.aria-label]': 'notices.current() && texts().notice',
  },
  styleUrl: './notice-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NoticeBar {
  protected readonly notices = inject(Notices);
  protected readonly texts = inject(APP_TEXTS);
}
