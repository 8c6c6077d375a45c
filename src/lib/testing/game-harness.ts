import {
  ComponentHarness,
  HarnessPredicate,
  parallel,
  type BaseHarnessFilters,
  type TestElement,
} from '@angular/cdk/testing';
import type { Peg } from 'ngx-hanoi/core';
import { HanoiBoardHarness } from './board-harness';

/** A button, named for what it does in any language. `start` is also Pause and Continue. */
export type HanoiButton =
  | 'start'
  | 'reset'
  | 'close'
  | 'open-again'
  | 'add-disk'
  | 'remove-disk'
  | 'undo'
  | 'redo'
  | 'hint'
  | 'step'
  | 'auto-solve'
  | `move-${Peg}${Peg}`;

/** Plays a `hanoi-game`. For a layout of your own, get it with `harnessForFixture`. */
export class HanoiGameHarness extends ComponentHarness {
  static hostSelector = 'hanoi-game';

  static with(options: BaseHarnessFilters = {}): HarnessPredicate<HanoiGameHarness> {
    return new HarnessPredicate(HanoiGameHarness, options);
  }

  getBoard(): Promise<HanoiBoardHarness> {
    return this.locatorFor(HanoiBoardHarness.with({ selector: '[data-testid="board"]' }))();
  }

  /** One peg letter per disk, largest disk first. */
  async getPosition(): Promise<string> {
    return (await this.getBoard()).getPosition();
  }

  async press(button: HanoiButton): Promise<void> {
    await (await this.find(button)).click();
  }

  async isDisabled(button: HanoiButton): Promise<boolean> {
    return (await (await this.find(button)).getAttribute('aria-disabled')) === 'true';
  }

  getLabel(button: HanoiButton): Promise<string> {
    return this.textOf(button);
  }

  /** Presses move buttons in turn, as in `move('AB', 'AC')`. */
  async move(...moves: `${Peg}${Peg}`[]): Promise<void> {
    for (const move of moves) await this.press(`move-${move}`);
  }

  /** Types with the focus on the board. */
  async type(keys: string): Promise<void> {
    await (await this.locatorFor('[data-testid="board"] [data-peg]')()).sendKeys(keys);
  }

  async selectDifficulty(label: string | RegExp): Promise<void> {
    const presets = await this.locatorForAll('[data-testid="preset"]')();
    for (const preset of presets) {
      if (await HarnessPredicate.stringMatches(preset.text(), label)) return preset.click();
    }
    throw new Error(`There is no difficulty ${label}.`);
  }

  /** The label of the selected preset. */
  async getDifficulty(): Promise<string | null> {
    const checked = await this.locatorForOptional('[data-testid="preset"]:has(:checked)')();
    return checked && checked.text();
  }

  getStatus(): Promise<string> {
    return this.textOf('status');
  }

  getPlayTime(): Promise<string> {
    return this.textOf('play-time');
  }

  getBestRecord(): Promise<string> {
    return this.textOf('best-record');
  }

  async getMoveCount(): Promise<number> {
    return Number(await this.textOf('move-count'));
  }

  async getMinimumMoves(): Promise<number> {
    return Number(await this.textOf('minimum-moves'));
  }

  /** The rows that the log has drawn, newest first, as in `2 Disk 2: A → C`. */
  async getLog(): Promise<string[]> {
    const rows = await this.locatorForAll('[data-testid="log-entry"]')();
    return parallel(() => rows.map((row) => row.text()));
  }

  private find(testId: string): Promise<TestElement> {
    return this.locatorFor(`[data-testid="${testId}"]`)();
  }

  private async textOf(testId: string): Promise<string> {
    return (await this.find(testId)).text();
  }
}
