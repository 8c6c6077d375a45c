import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { GameService, HanoiDialogs, HanoiSolver } from 'ngx-hanoi';

const DIALOGS = {
  newGame: async () => (await import('./new-game-dialog')).NewGameDialog,
  settings: async () => (await import('./settings-dialog')).SettingsDialog,
  keys: async () => (await import('./keys-dialog')).KeysDialog,
  about: async () => (await import('./about-dialog')).AboutDialog,
};

@Component({
  selector: 'app-menus',
  imports: [MatButton, MatMenu, MatMenuItem, MatMenuTrigger],
  templateUrl: './menus.html',
  styles: ':host { display: flex; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Menus {
  protected readonly game = inject(GameService);
  protected readonly solver = inject(HanoiSolver);
  protected readonly dialogs = inject(HanoiDialogs);

  protected openDialog(name: keyof typeof DIALOGS): void {
    void this.dialogs.open(DIALOGS[name]);
  }
}
