import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { RouterOutlet } from '@angular/router';
import { Menus } from './menus/menus';
import { Theme } from './theme/theme';
import { VERSION } from './version';

@Component({
  selector: 'app-root',
  imports: [Menus, RouterOutlet],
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
