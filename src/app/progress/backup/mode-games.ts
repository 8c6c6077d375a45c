import { createEnvironmentInjector, EnvironmentInjector, inject, Injectable } from '@angular/core';
import { GameService, HanoiSession, provideHanoi, withMainGame } from 'ngx-hanoi';
import { withVariants } from 'ngx-hanoi/variants';
import { ActiveMode, MODE_LINKS, type ModeName } from '../../player/mode';
import { unpackGame } from '../../player/history/game-schema';
import { packGame, type PackedGame } from '../../player/history/packed-game';

type Saves = Partial<Record<ModeName, PackedGame>>;

const MODES = Object.keys(MODE_LINKS) as ModeName[];

/** The game in progress of each mode, whether or not this tab has opened the mode. */
@Injectable({ providedIn: 'root' })
export class ModeGames {
  private readonly entered = inject(ActiveMode).entered;
  private readonly injector = inject(EnvironmentInjector);

  async read(): Promise<Saves> {
    const saves: Saves = {};
    for (const name of MODES) {
      await this.visit(name, (game) => {
        if (game.isInProgress()) saves[name] = packGame(game.snapshot());
      });
    }
    return saves;
  }

  /** A game that is in progress here stays. Gives whether that has left one of these out. */
  async merge(saves: Saves): Promise<boolean> {
    let isAnyLeftOut = false;
    for (const name of MODES) {
      const save = saves[name];
      if (!save) continue;
      await this.visit(name, (game) => {
        if (!game.isInProgress()) game.restore(unpackGame(save));
        else isAnyLeftOut ||= !packGame(game.snapshot()).pegs.startsWith(save.pegs);
      });
    }
    return isAnyLeftOut;
  }

  private async visit(name: ModeName, use: (game: GameService) => void): Promise<void> {
    const mode = [...this.entered].find((other) => other.name === name);
    if (!mode) return this.visitSave(name, use);
    await mode.session.loaded;
    mode.showsRestored = false;
    try {
      use(mode.game);
    } finally {
      mode.showsRestored = true;
    }
  }

  /** Opens a mode's save in a session that has no page, for as long as it takes. */
  private async visitSave(name: ModeName, use: (game: GameService) => void): Promise<void> {
    const providers = provideHanoi({}, withMainGame(name), withVariants());
    const injector = createEnvironmentInjector(providers, this.injector);
    try {
      await injector.get(HanoiSession).loaded;
      use(injector.get(GameService));
      // A change is saved before the browser's next task.
      await new Promise((saved) => setTimeout(saved));
    } finally {
      injector.destroy();
    }
  }
}
