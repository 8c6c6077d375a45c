import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { Router, RouterLink, RouterOutlet } from '@angular/router';
import { APP_TEXTS } from '../shared/app-texts';
import { isAt } from '../shared/links/is-at';
import { LEARN_TEXTS } from './learn-texts';

const LINKS = {
  solve: '/learn/solve',
  count: '/learn/count',
  recursion: '/learn',
  write: '/learn/write',
};

/** The tab bar of the Learn section, above the current page. */
@Component({
  selector: 'app-learn-frame',
  imports: [RouterLink, RouterOutlet],
  template: `
    <nav [attr.aria-label]="app().pageNames.learn">
      @for (page of pages; track page.name) {
        <a
          [routerLink]="page.link"
          [attr.aria-current]="page.isCurrent() ? 'page' : null"
          [textContent]="texts().pages[page.name]"
        ></a>
      }
    </nav>
    <router-outlet />
  `,
  styleUrl: './learn-frame.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LearnFrame {
  protected readonly app = inject(APP_TEXTS);
  protected readonly texts = inject(LEARN_TEXTS);
  protected readonly pages = Object.entries(LINKS).map(([name, link]) => ({
    name: name as keyof typeof LINKS,
    link,
    isCurrent: isAt(inject(Router), link),
  }));
}
