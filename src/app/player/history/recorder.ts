import { inject, Injectable } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { MODE_ID } from '../mode';
import { GameHistory } from './game-history';

/** Hands a mode's wins to the history. */
@Injectable()
export class Recorder {
  constructor() {
    const [mode, history] = [inject(MODE_ID).name, inject(GameHistory)];
    inject(GameService).wins$.subscribe((win) => void history.record(mode, win));
  }
}
