import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Loading } from './loading';
import { SHELL_TEXTS } from './shell-texts';

/** Part of the first load, unlike a snack bar, since it must show when nothing else can be loaded. */
@Component({
  selector: 'app-notice-bar',
  imports: [MatButton],
  template: `
    @if (loading.notice(); as notice) {
      @let words = texts().notices[notice.kind];
      <p role="alert" [textContent]="words.text"></p>
      @if (notice.act; as act) {
        <button type="button" matButton="filled" (click)="loading.dismiss(); act()">
          <span [textContent]="words.action"></span>
        </button>
      }
      <button type="button" matButton (click)="loading.dismiss()">
        {{ texts().dismissNotice }}
      </button>
    }
  `,
  host: {
    '[attr.role]': 'loading.notice() && "region"',
    '[attr.aria-label]': 'loading.notice() && texts().notice',
  },
  styleUrl: './notice-bar.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NoticeBar {
  protected readonly loading = inject(Loading);
  protected readonly texts = inject(SHELL_TEXTS);
}
