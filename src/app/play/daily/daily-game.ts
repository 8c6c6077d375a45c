import { inject, Injectable } from '@angular/core';
import { GameService, type GameWin } from 'ngx-hanoi';
import { DailyDays } from '../../player/daily/daily-days';
import { DailyResults } from '../../player/daily/daily-results';
import type { Day } from '../../player/daily/days';
import { Today } from '../../player/daily/today';
import { MODE_ID } from '../../player/mode';

/** Notes when a day's game is started, and what its win is worth. */
@Injectable()
export class DailyGame {
  private readonly days = inject(DailyDays);
  private readonly results = inject(DailyResults);
  private readonly today = inject(Today);

  /** Whether the day had a result before its last win. */
  isReplay = false;

  constructor() {
    const { day } = inject(MODE_ID);
    inject(GameService).events$.subscribe((event) => {
      if (day && event.type === 'started') this.days.noteStart(day);
      if (day && event.type === 'won') this.noteWin(day, event.win);
    });
  }

  private noteWin(day: Day, { moveCount, minimumMoves, time, assisted }: GameWin): void {
    this.isReplay = !!this.results.byDay()[day];
    if (assisted) return;
    const late = this.days.isLate(day);
    const result = { moveCount, minimumMoves, time, late, at: Date.now() };
    this.results.merge({ [day]: day > this.today.look() ? { ...result, early: true } : result });
  }
}
