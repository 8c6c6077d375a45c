import { NgComponentOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, signal, type Type } from '@angular/core';
import { MatButton } from '@angular/material/button';

/** Stand-ins for the menu buttons. The first press loads the real ones and opens its menu. */
@Component({
  selector: 'app-menu-bar',
  imports: [MatButton, NgComponentOutlet],
  templateUrl: './menu-bar.html',
  styleUrl: './menu-buttons.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MenuBar {
  protected readonly menus = signal<{ component: Type<unknown>; opened: number } | null>(null);

  protected async load(opened: number): Promise<void> {
    this.menus.set({ component: (await import('./menus')).Menus, opened });
  }
}
