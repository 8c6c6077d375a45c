import { inject, Injectable, InjectionToken } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import { DailyStarts } from '../../profile/daily-starts';
import { addDays, type Day } from '../../profile/days';
import type { Win } from '../../profile/log/entries';
import { Wins } from '../../profile/log/wins';
import { dailySide } from '../../profile/saved-games';
import { WonBoards } from '../won-boards';
import { Today } from './today';

/**
 * The day whose puzzle is on the board. `undefined` on the server, because a prerendered page has
 * no date.
 */
export const DAY = new InjectionToken<Day | undefined>('DAY');

/** Records that a day's game was started on time, and adds its wins to the log. */
@Injectable()
export class DailyGame {
  private readonly starts = inject(DailyStarts);
  private readonly wins = inject(Wins);
  private readonly today = inject(Today);

  lastWin: Win | undefined;

  constructor() {
    const day = inject(DAY);
    if (!day) return;
    void inject(WonBoards).open(dailySide(day));
    inject(GameService).events$.subscribe((event) => {
      if (event.type === 'started' && day >= this.today.refresh()) this.starts.add([day]);
      if (event.type === 'won')
        this.lastWin = this.wins.add('daily', event.win, this.dailyFields(day));
    });
  }

  /**
   * The daily fields of a win. A win is late after the puzzle's day, or after the following day if
   * the game was started on time.
   */
  private dailyFields(day: Day): Partial<Win> {
    const today = this.today.refresh();
    const late = addDays(day, this.starts.days().includes(day) ? 1 : 0) < today;
    return { day, late, ...(day > today && { early: true }) };
  }
}
