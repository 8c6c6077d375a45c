import { inject } from '@angular/core';
import { Router, type CanActivateFn, type ResolveFn, type Routes } from '@angular/router';
import { ClassicPage } from './play/classic/classic-page';
import type { ModeName } from './play/mode';
import { PlayFrame } from './play/play-frame';
import { isLink } from './play/sharing/is-link';
import type { PageName } from './shell/pages';
import { SHELL_TEXTS } from './shell/shell-texts';

function titleOf(page?: PageName | ModeName | 'set'): ResolveFn<string> {
  return () => {
    const texts = inject(SHELL_TEXTS)();
    return page ? texts.pageTitle(texts.pageNames[page]) : texts.title;
  };
}

/** Links that name the front page are out there. They open in Puzzles, and leave Classic alone. */
const sendLinksToPuzzles: CanActivateFn = ({ queryParams }) =>
  !isLink(queryParams) || inject(Router).createUrlTree(['/puzzles'], { queryParams });

export const routes: Routes = [
  {
    path: '',
    component: PlayFrame,
    children: [
      // Not lazy: a first visit should not wait for a second download before it can play.
      {
        path: '',
        pathMatch: 'full',
        title: titleOf(),
        canActivate: [sendLinksToPuzzles],
        component: ClassicPage,
      },
      {
        path: 'daily',
        title: titleOf('daily'),
        loadChildren: () => import('./play/daily/daily.routes'),
      },
      {
        path: 'speed',
        title: titleOf('speed'),
        loadChildren: () => import('./play/speed/speed.routes'),
      },
      {
        path: 'puzzles',
        title: titleOf('puzzles'),
        loadChildren: () => import('./play/puzzles/puzzles.routes'),
      },
    ],
  },
  {
    path: 'progress',
    title: titleOf('progress'),
    loadComponent: async () => (await import('./progress/progress-page')).ProgressPage,
  },
  {
    path: 'learn',
    title: titleOf('learn'),
    loadComponent: async () => (await import('./learn/learn-page')).LearnPage,
  },
  {
    path: 'sets',
    title: titleOf('sets'),
    loadComponent: async () => (await import('./sets/sets-page')).SetsPage,
  },
  {
    path: 'set',
    title: titleOf('set'),
    loadComponent: async () => (await import('./sets/take/set-page')).SetPage,
  },
  {
    path: 'check',
    title: titleOf('check'),
    loadComponent: async () => (await import('./check/check-page')).CheckPage,
  },
  { path: '**', redirectTo: '' },
];
