import { inject } from '@angular/core';
import type { ResolveFn, Routes } from '@angular/router';
import { PlayPage } from './play/play-page';
import type { PageName } from './shell/pages';
import { SHELL_TEXTS } from './shell/shell-texts';

function titleOf(page?: PageName): ResolveFn<string> {
  return () => {
    const texts = inject(SHELL_TEXTS)();
    return page ? texts.pageTitle(texts.pageNames[page]) : texts.title;
  };
}

export const routes: Routes = [
  // Not lazy: a first visit should not wait for a second download before it can play.
  { path: '', pathMatch: 'full', title: titleOf(), component: PlayPage },
  {
    path: 'learn',
    title: titleOf('learn'),
    loadComponent: async () => (await import('./learn/learn-page')).LearnPage,
  },
  {
    path: 'check',
    title: titleOf('check'),
    loadComponent: async () => (await import('./check/check-page')).CheckPage,
  },
  { path: '**', redirectTo: '' },
];
