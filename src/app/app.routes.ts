import { inject } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { ClassicPage } from './play/classic/classic-page';
import { PlayFrame } from './shell/play-frame';
import { isLink } from './shared/links/is-link';
import type { TitleName } from './shell/titles';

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
        canActivate: [sendLinksToPuzzles],
        component: ClassicPage,
      },
      {
        path: 'daily',
        title: 'daily' satisfies TitleName,
        loadComponent: async () => (await import('./play/daily/daily-page')).DailyPage,
      },
      {
        path: 'speed',
        title: 'speed' satisfies TitleName,
        loadChildren: () => import('./play/speed/speed.routes'),
      },
      {
        path: 'puzzles',
        title: 'puzzles' satisfies TitleName,
        loadChildren: () => import('./play/puzzles/puzzles.routes'),
      },
    ],
  },
  {
    path: 'progress',
    title: 'progress' satisfies TitleName,
    loadComponent: async () => (await import('./progress/progress-page')).ProgressPage,
  },
  {
    path: 'learn',
    title: 'learn' satisfies TitleName,
    loadChildren: () => import('./learn/learn.routes'),
  },
  {
    path: 'sets',
    title: 'sets' satisfies TitleName,
    loadComponent: async () => (await import('./sets/sets-page')).SetsPage,
  },
  {
    path: 'set',
    title: 'set' satisfies TitleName,
    loadComponent: async () => (await import('./sets/take/set-page')).SetPage,
  },
  {
    path: 'check',
    title: 'check' satisfies TitleName,
    loadComponent: async () => (await import('./check/check-page')).CheckPage,
  },
  {
    path: 'embed',
    loadComponent: async () => (await import('./embed/embed-page')).EmbedPage,
  },
  { path: '**', redirectTo: '' },
];
