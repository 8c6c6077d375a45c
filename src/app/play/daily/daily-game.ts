import { inject, Injectable } from '@angular/core';
import { GameService, type GameWin } from 'ngx-hanoi';
import { DailyDays } from '../../player/daily/daily-days';
import { DailyResults } from '../../player/daily/daily-results';
import type { Day } from '../../player/daily/days';
import { MODE_ID } from '../../player/mode';

/** Notes when a day's game is started, and what its win is worth. */
@Injectable()
export class DailyGame {
  private readonly days = inject(DailyDays);
  private readonly results = inject(DailyResults);

  constructor() {
    const { day } = inject(MODE_ID);
    inject(GameService).events$.subscribe((event) => {
      if (day && event.type === 'started') this.days.noteStart(day);
      if (day && event.type === 'won') this.noteWin(day, event.win);
    });
  }

  private noteWin(day: Day, { moveCount, minimumMoves, time, assisted }: GameWin): void {
    if (assisted) return;
    const late = this.days.isLate(day);
    this.results.merge({ [day]: { moveCount, minimumMoves, time, late, at: Date.now() } });
  }
}
