import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MenuBar } from './menus/menu-bar';
import { PlayPage } from './play/play-page';
import { Theme } from './theme/theme';
import { VERSION } from './version';

@Component({
  selector: 'app-root',
  imports: [MenuBar, PlayPage],
  templateUrl: './app.html',
  styleUrl: './app.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class App {
  protected readonly version = VERSION;

  constructor() {
    // Created now, so that it hears Close even if the settings are never opened.
    inject(Theme);
  }
}
