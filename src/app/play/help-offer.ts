import { inject, Injectable } from '@angular/core';
import { GameService, HanoiStatusLine } from 'ngx-hanoi';
import { APP_TEXTS } from '../shared/app-texts';

/**
 * Offer no help before this move: in a tiny puzzle, one or two slips already double the minimum.
 */
const FEWEST_MOVES = 8;

/** Suggests help in the status line, once, when a game passes twice the minimum number of moves. */
@Injectable()
export class HelpOffer {
  constructor() {
    const [game, status, texts] = [inject(GameService), inject(HanoiStatusLine), inject(APP_TEXTS)];
    game.moves$.subscribe((move) => {
      const isDue = move.number === Math.max(2 * game.minimumMoves() + 1, FEWEST_MOVES);
      if (isDue && game.help.hints && !game.assisted())
        status.say((intl) => texts().helpOffer(intl.moved(move)));
    });
  }
}
