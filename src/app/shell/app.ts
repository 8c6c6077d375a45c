import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { NoticeBar } from './notice-bar';

@Component({
  selector: 'app-root',
  imports: [NoticeBar, RouterOutlet],
  template: `
    <router-outlet (activate)="hasPage.set(true)" />
    @if (!hasPage()) {
      <!-- The shell has a notice bar too. This one reports that the first page failed to load. -->
      <app-notice-bar />
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly hasPage = signal(false);
}
