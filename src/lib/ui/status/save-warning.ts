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

/** Shows a warning for as long as saving fails. `hanoi-play-area` already includes one. */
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
    // To appear above a dialog's backdrop, the warning must enter the top layer after the dialog,
    // so reopen it as a popover for each dialog.
    const { shown } = inject(HanoiDialogs);
    afterRenderEffect(() => {
      const [element, dialog] = [this.warning()?.nativeElement, shown()];
      if (!element?.isConnected || !element.togglePopover) return;
      element.togglePopover(false);
      if (dialog) element.showPopover();
    });
  }
}
