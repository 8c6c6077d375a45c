import { inject, Injectable } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { Wins } from '../profile/log/wins';
import { MODE } from './mode';

/**
 * Adds a mode's wins to the log. Daily and Speed do not use this, because their wins have extra
 * fields.
 */
@Injectable()
export class Recorder {
  constructor() {
    const [mode, wins] = [inject(MODE), inject(Wins)];
    inject(GameService).wins$.subscribe((win) => void wins.add(mode, win));
  }
}
