import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterLink, RouterOutlet } from '@angular/router';
import { APP_TEXTS } from '../shared/app-texts';
import { DailyResults } from '../player/daily/daily-results';
import { ActiveMode, MODE_LINKS, type ModeName } from '../player/mode';

/** The tabs of the four modes, over the one that is chosen. */
@Component({
  selector: 'app-play-frame',
  imports: [RouterLink, RouterOutlet],
  template: `
    <nav [attr.aria-label]="texts().modes">
      @for (mode of modes; track mode) {
        <a
          [routerLink]="links[mode]"
          [attr.aria-current]="mode === active().name ? 'page' : null"
          [class.waiting]="mode === 'daily' && daily.isWaiting()"
          [attr.aria-description]="mode === 'daily' && daily.isWaiting() ? texts().unsolved : null"
          [textContent]="texts().pageNames[mode]"
        ></a>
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
  protected readonly active = inject(ActiveMode).current;
  protected readonly links = MODE_LINKS;
  protected readonly modes = Object.keys(MODE_LINKS) as ModeName[];
}
