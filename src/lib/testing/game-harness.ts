import {
  ComponentHarness,
  HarnessPredicate,
  parallel,
  type BaseHarnessFilters,
  type TestElement,
} from '@angular/cdk/testing';
import { AUTO_SOLVE_SPEEDS } from 'ngx-hanoi';
import type { Peg } from 'ngx-hanoi/core';
import { HanoiBoardHarness } from './board-harness';
import { HanoiDialogHarness, type HanoiAnswer } from './dialog-harness';

const WAIT_MS = 4000;
const POLL_MS = 20;

/** Identifies a game's button in any language. `start` also serves as Pause and Continue. */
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

/**
 * Test harness for a `hanoi-game`. If you lay out the game's parts yourself, get it with
 * `TestbedHarnessEnvironment.harnessForFixture`.
 */
export class HanoiGameHarness extends ComponentHarness {
  static hostSelector = 'hanoi-game';

  static with(options: BaseHarnessFilters = {}): HarnessPredicate<HanoiGameHarness> {
    return new HarnessPredicate(HanoiGameHarness, options);
  }

  getBoard(): Promise<HanoiBoardHarness> {
    return this.locatorFor(HanoiBoardHarness.with({ selector: '[data-testid="board"]' }))();
  }

  /** The position on the board: one peg letter per disk, largest disk first. */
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

  /** Sends key presses to the board, as in `type('ac')`. */
  async type(keys: string): Promise<void> {
    await (await this.locatorFor('[data-testid="board"] [data-peg]')()).sendKeys(keys);
  }

  async drag(from: Peg, to: Peg): Promise<void> {
    await (await this.getBoard()).drag(from, to);
  }

  /**
   * Sets Auto-Solve's Speed slider to the slowest speed that is at least `movesPerSecond`, or else
   * to the fastest. The slider loads when the browser is idle, so this waits for it on real timers.
   */
  async setSpeed(movesPerSecond: number): Promise<void> {
    const slower = AUTO_SOLVE_SPEEDS.filter((speed) => speed < movesPerSecond);
    const slider = await waitFor(
      this.locatorForOptional('[data-testid="speed"]'),
      'There is no Speed slider.',
    );
    await slider.setInputValue(String(slower.length));
    await slider.dispatchEvent('input');
  }

  /**
   * Returns the open dialog. Dialogs load on demand, so this waits up to 4 seconds for one, and
   * needs real timers.
   */
  getDialog(): Promise<HanoiDialogHarness> {
    return this.findDialog();
  }

  /** Waits for a dialog that has this button, and presses it. */
  async answer(button: HanoiAnswer): Promise<void> {
    await (await this.findDialog(`:has([data-testid="${button}"])`)).answer(button);
  }

  /** Whether a button is rendered. The `help` option removes some buttons. */
  async has(button: HanoiButton): Promise<boolean> {
    return !!(await this.locatorForOptional(`[data-testid="${button}"]`)());
  }

  async selectDifficulty(label: string | RegExp): Promise<void> {
    for (const preset of await this.locatorForAll('[data-testid="preset"] label')()) {
      if (await HarnessPredicate.stringMatches(preset.text(), label)) return preset.click();
    }
    throw new Error(`There is no difficulty ${String(label)}.`);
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

  /** The rendered rows of the move log, newest first, such as `2 Disk 2: A → C`. */
  async getLog(): Promise<string[]> {
    const rows = await this.locatorForAll('[data-testid="log-entry"]')();
    return parallel(() => rows.map((row) => row.text()));
  }

  private findDialog(selector?: string): Promise<HanoiDialogHarness> {
    const query = new HarnessPredicate(HanoiDialogHarness, { selector });
    const find = this.documentRootLocatorFactory().locatorForOptional(query);
    return waitFor(find, 'No dialog has opened.');
  }

  private find(testId: string): Promise<TestElement> {
    return this.locatorFor(`[data-testid="${testId}"]`)();
  }

  private async textOf(testId: string): Promise<string> {
    return (await this.find(testId)).text();
  }
}

async function waitFor<T>(find: () => Promise<T | null>, failure: string): Promise<T> {
  for (let waited = 0; waited < WAIT_MS; waited += POLL_MS) {
    const found = await find();
    if (found) return found;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  throw new Error(failure);
}
