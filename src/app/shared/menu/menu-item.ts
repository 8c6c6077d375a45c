import type { Signal } from '@angular/core';

export interface MenuItem {
  readonly label: string;
  /** A second line, under the label. */
  readonly note?: string;
  /** An item has either an action or a page. */
  readonly act?: () => unknown;
  readonly link?: string;
  readonly isCurrent?: boolean;
  readonly isDisabled?: boolean;
  readonly startsGroup?: boolean;
}

/** Creates a menu's items, in an injection context. `false` entries are skipped. */
export type MenuItemsFactory = () => Signal<readonly (MenuItem | false)[]>;
