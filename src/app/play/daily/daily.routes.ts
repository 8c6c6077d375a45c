import type { Routes } from '@angular/router';
import { withCapability, withMainGame, withResultsExtra } from 'ngx-hanoi';
import { provideMode } from '../provide-mode';
import { DailyGame } from './daily-game';
import { DailyPage } from './daily-page';

export default [
  {
    path: '',
    providers: provideMode(
      'daily',
      { conceal: true },
      withMainGame('daily'),
      withCapability(DailyGame),
      withResultsExtra(async () => (await import('./daily-summary')).DailySummary),
    ),
    component: DailyPage,
  },
] satisfies Routes;
