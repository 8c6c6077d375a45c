import type { Routes } from '@angular/router';
import { withMainGame } from 'ngx-hanoi';
import { provideMode } from '../mode';
import { PuzzlesPage } from './puzzles-page';

export default [
  {
    path: '',
    providers: provideMode('puzzles', {}, withMainGame('puzzles')),
    component: PuzzlesPage,
  },
] satisfies Routes;
