import { inject } from '@angular/core';
import { Router, type CanActivateFn, type Routes } from '@angular/router';
import { setEmbedLanguage } from './embed/embed-language';
import { ClassicPage } from './play/classic/classic-page';
import { PlayFrame } from './play/play-frame';
import { openProfile } from './profile/open-profile';
import { isLink } from './shared/links/is-link';
import { Shell } from './shell/shell';
import type { TitleName } from './shell/titles';

/**
 * Redirects a puzzle link on the front page to Puzzles, so that it does not replace Classic's game.
 */
const sendLinksToPuzzles: CanActivateFn = ({ queryParams }) =>
  !isLink(queryParams) || inject(Router).createUrlTree(['/puzzles'], { queryParams });

const pages: Routes = [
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
        loadComponent: async () => (await import('./play/speed/speed-page')).SpeedPage,
      },
      {
        path: 'puzzles',
        title: 'puzzles' satisfies TitleName,
        loadComponent: async () => (await import('./play/puzzles/puzzles-page')).PuzzlesPage,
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
];

export const routes: Routes = [
  { path: '', component: Shell, canActivate: [openProfile], children: pages },
  {
    path: 'embed',
    canActivate: [setEmbedLanguage],
    loadComponent: async () => (await import('./embed/embed-page')).EmbedPage,
  },
  { path: '**', redirectTo: '' },
];
