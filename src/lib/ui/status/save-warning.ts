import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  inject,
  viewChild,
  type ElementRef,
} from '@angular/core';
import { HanoiStorageArea } from '../../storage/storage-area';
import { HanoiDialogs } from '../dialogs/dialogs';
import { injectHanoiIntl } from '../intl/inject-intl';
import { HanoiTheme } from '../theme/theme';

/** Says that saving fails, for as long as it does. The play area has one. */
@Component({
  selector: 'hanoi-save-warning',
  template: `
    @if (isFailing()) {
      <p #warning role="alert" popover="manual" data-testid="save-warning">
        {{ intl().cannotSave }}
      </p>
    }
  `,
  styleUrl: './save-warning.scss',
  hostDirectives: [HanoiTheme],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiSaveWarning {
  private readonly warning = viewChild<ElementRef<HTMLElement>>('warning');

  protected readonly isFailing = inject(HanoiStorageArea).isFailing;
  protected readonly intl = injectHanoiIntl();

  constructor() {
    // Only the top layer is above a dialog's backdrop, and only what entered it later.
    const { shown } = inject(HanoiDialogs);
    afterRenderEffect(() => {
      const [element, dialog] = [this.warning()?.nativeElement, shown()];
      if (!element?.isConnected || !element.togglePopover) return;
      element.togglePopover(false);
      if (dialog) element.showPopover();
    });
  }
}
