import type { Routes } from '@angular/router';
import { withMainGame } from 'ngx-hanoi';
import { withVariants } from 'ngx-hanoi/variants';
import { provideMode } from '../provide-mode';
import { PuzzlesPage } from './puzzles-page';

export default [
  {
    path: '',
    providers: provideMode({ name: 'puzzles' }, {}, withMainGame('puzzles'), withVariants()),
    component: PuzzlesPage,
  },
] satisfies Routes;
