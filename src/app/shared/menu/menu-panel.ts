import { OverlayContainer } from '@angular/cdk/overlay';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import { MatDivider } from '@angular/material/divider';
import { MatMenu, MatMenuItem, MatMenuTrigger } from '@angular/material/menu';
import { Router, RouterLink, type UrlTree } from '@angular/router';
import { APP_TEXTS } from '../app-texts';
import type { MenuItem } from './menu-item';

/** An open menu, under the `MenuButton` that made it. */
@Component({
  selector: 'app-menu-panel',
  imports: [MatDivider, MatMenu, MatMenuItem, MatMenuTrigger, RouterLink],
  template: `
    <span
      aria-hidden="true"
      [matMenuTriggerFor]="menu"
      [matMenuTriggerRestoreFocus]="false"
      (menuClosed)="closed.emit()"
    ></span>
    <mat-menu #menu xPosition="before" [aria-label]="name()">
      @for (item of items(); track $index) {
        @if (item) {
          @if (item.startsGroup) {
            <mat-divider />
          }
          @if (item.link; as link) {
            <a
              mat-menu-item
              [routerLink]="parse(link)"
              [attr.aria-current]="item.isCurrent ? 'page' : null"
            >
              {{ item.label }}
              @if (item.note) {
                <small>{{ item.note }}</small>
              }
            </a>
          } @else {
            <button type="button" mat-menu-item [disabled]="item.isDisabled" (click)="item.act?.()">
              {{ item.label }}
            </button>
          }
        }
      }
    </mat-menu>
  `,
  styles: `
    span {
      position: absolute;
      inset: 0;
      pointer-events: none;
    }
    a {
      padding-block: 8px;
    }
    small {
      display: block;
      color: var(--mat-sys-on-surface-variant);
      font-weight: 400;
      line-height: 1.25;
    }
  `,
  host: { '(document:focusin)': 'closeUnderDialog($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MenuPanel {
  readonly name = input.required<string>();
  readonly items = input.required<readonly (MenuItem | false)[]>();
  readonly closed = output();

  private readonly router = inject(Router);
  private readonly trigger = viewChild.required(MatMenuTrigger);

  constructor() {
    const [container, texts] = [inject(OverlayContainer).getContainerElement(), inject(APP_TEXTS)];
    afterNextRender(() => {
      // An open menu is drawn outside the page's landmarks, so it needs one of its own.
      Object.assign(container, { role: 'region', ariaLabel: texts().menuLandmark(this.name()) });
      this.trigger().openMenu();
    });
    inject(DestroyRef).onDestroy(() => Object.assign(container, { role: null, ariaLabel: null }));
  }

  protected parse(link: string): UrlTree {
    return this.router.parseUrl(link);
  }

  /** Closes the menu when a dialog takes the focus, as when Auto-Solve wins while it is open. */
  protected closeUnderDialog({ target }: Event): void {
    if ((target as Element).closest('mat-dialog-container')) this.closed.emit();
  }
}
