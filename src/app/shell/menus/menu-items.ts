import { computed, inject, Injector, type Signal, type Type } from '@angular/core';
import { Router } from '@angular/router';
import { HanoiDialogs } from 'ngx-hanoi';
import { APP_TEXTS } from '../../shared/app-texts';
import { HeaderSlot } from '../../shared/header-slot';
import type { MenuItem } from '../../shared/menu/menu-item';
import { Pages } from '../pages';
import { MENU_TEXTS } from './menu-texts';

type DialogLoader = () => Promise<Type<unknown>>;

/**
 * The Help menu's items. A route can replace How to play and Keys with its own dialog, by setting
 * `data.help`.
 */
export function injectHelpItems(): Signal<MenuItem[]> {
  const texts = inject(MENU_TEXTS);
  const dialogs = (inject(HeaderSlot).game()?.injector ?? inject(Injector)).get(HanoiDialogs);
  let route = inject(Router).routerState.snapshot.root;
  while (route.firstChild) route = route.firstChild;
  const pageHelp = route.data['help'] as DialogLoader | undefined;
  const opener = (label: string, load: DialogLoader): MenuItem => ({
    label,
    act: () => dialogs.open(load, { staysOpen: true }),
  });
  return computed(() => {
    const { page, intro, keys, about } = texts().items;
    return [
      ...(pageHelp
        ? [opener(page, pageHelp)]
        : [
            { label: intro, act: () => dialogs.showIntro() },
            opener(keys, async () => (await import('./keys-dialog')).KeysDialog),
          ]),
      opener(about, async () => (await import('./about-dialog')).AboutDialog),
    ];
  });
}

export function injectToolItems(): Signal<MenuItem[]> {
  const [texts, appTexts, { isAt }] = [inject(MENU_TEXTS), inject(APP_TEXTS), inject(Pages)];
  return computed(() =>
    (['sets', 'check'] as const).map((name) => ({
      label: appTexts().pageNames[name],
      note: texts().tools[name],
      link: `/${name}`,
      isCurrent: isAt[name](),
    })),
  );
}

/** The pages as a menu, for screens that are too narrow for the header's links. */
export function injectPageItems(): Signal<MenuItem[]> {
  const [texts, pages, tools] = [inject(APP_TEXTS), inject(Pages), injectToolItems()];
  return computed(() => [
    ...pages.main().map((page) => ({ ...page, label: texts().pageNames[page.name] })),
    ...tools().map((tool, index) => ({ ...tool, startsGroup: index === 0 })),
  ]);
}
