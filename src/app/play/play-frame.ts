import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router, RouterLink, RouterOutlet } from '@angular/router';
import { MODE_NAMES } from '../profile/log/entries';
import { APP_TEXTS } from '../shared/app-texts';
import { isAt } from '../shared/links/is-at';
import { DailyResults } from './daily/daily-results';
import { MODE_LINKS } from './mode';

/** The tabs of the four modes, above the current mode's page. */
@Component({
  selector: 'app-play-frame',
  imports: [RouterLink, RouterOutlet],
  template: `
    <nav [attr.aria-label]="texts().modes">
      @for (mode of modes; track mode.name) {
        @let isDaily = mode.name === 'daily';
        <a
          [routerLink]="mode.link"
          [attr.aria-current]="mode.isCurrent() ? 'page' : null"
          [class.waiting]="isDaily && daily.isUnsolvedToday()"
          [attr.aria-description]="isDaily ? dailyNote() : null"
          ><span [textContent]="texts().pageNames[mode.name]"></span>
          @if (isDaily && daily.streak()?.current; as days) {
            <b aria-hidden="true" data-testid="tab-streak" [textContent]="days"></b>
          }
        </a>
      }
    </nav>
    <router-outlet />
  `,
  styleUrl: './play-frame.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayFrame {
  protected readonly texts = inject(APP_TEXTS);
  protected readonly daily = inject(DailyResults);
  protected readonly modes = MODE_NAMES.map((name) => ({
    name,
    link: MODE_LINKS[name],
    isCurrent: isAt(inject(Router), MODE_LINKS[name]),
  }));
  protected readonly dailyNote = computed(() => {
    const [days, { streak, unsolved }] = [this.daily.streak()?.current, this.texts()];
    return (
      [days && streak(days), this.daily.isUnsolvedToday() && unsolved].filter(Boolean).join('. ') ||
      null
    );
  });
}
