import { ComponentHarness } from '@angular/cdk/testing';

/** Identifies a dialog's button in any language. `dismiss` is the × button. */
export type HanoiAnswer =
  | 'got-it'
  | 'cancel'
  | 'erase-and-close'
  | 'play-again'
  | 'next-level'
  | 'review'
  | 'accept-help'
  | 'dismiss';

/** Test harness for a game's open dialog. Get it from `HanoiGameHarness.getDialog`. */
export class HanoiDialogHarness extends ComponentHarness {
  static hostSelector = '.hanoi-theme > mat-dialog-container:not(.mdc-dialog--closing)';

  async getText(): Promise<string> {
    return (await this.host()).text();
  }

  async answer(button: HanoiAnswer): Promise<void> {
    await (await this.locatorFor(`[data-testid="${button}"]`)()).click();
  }
}
