import {
  ComponentHarness,
  HarnessPredicate,
  parallel,
  type BaseHarnessFilters,
  type TestElement,
} from '@angular/cdk/testing';
import type { Peg } from 'ngx-hanoi/core';

/** Test harness for a `hanoi-board`: reads its disks, taps its pegs and drags between them. */
export class HanoiBoardHarness extends ComponentHarness {
  static hostSelector = 'hanoi-board';

  static with(options: BaseHarnessFilters = {}): HarnessPredicate<HanoiBoardHarness> {
    return new HarnessPredicate(HanoiBoardHarness, options);
  }

  /** The pegs that are drawn, from left to right. */
  async getPegs(): Promise<Peg[]> {
    const pegs = await this.locatorForAll('[data-peg]')();
    return (await parallel(() => pegs.map((peg) => peg.getAttribute('data-peg')))) as Peg[];
  }

  /** The disks drawn on a peg, from the bottom up. */
  async getDisks(peg: Peg): Promise<number[]> {
    const disks = await this.locatorForAll(`[data-disk][data-on="${peg}"]`)();
    return (await parallel(() => disks.map((disk) => disk.getAttribute('data-disk')))).map(Number);
  }

  /** The position that is drawn: one peg letter per disk, largest disk first. */
  async getPosition(): Promise<string> {
    const letters: Peg[] = [];
    for (const peg of await this.getPegs())
      for (const disk of await this.getDisks(peg)) letters[disk - 1] = peg;
    return letters.reverse().join('');
  }

  /** The peg selected by the first key or tap of a move, or `null` if there is none. */
  async getLiftedPeg(): Promise<Peg | null> {
    const peg = await this.locatorForOptional('[data-peg][aria-pressed="true"]')();
    return peg && ((await peg.getAttribute('data-peg')) as Peg);
  }

  /**
   * Drags the top disk of one peg to another with the mouse. Throws if the board has no size, as in
   * jsdom.
   */
  async drag(from: Peg, to: Peg): Promise<void> {
    const [source, target] = await parallel(() =>
      [from, to].map((peg) => this.locatorFor(`[data-peg="${peg}"]`)()),
    );
    const [start, end] = await parallel(() => [source, target].map(mouseOver));
    await source.dispatchEvent('pointerdown', start);
    await (
      await this.locatorFor(`[data-peg="${from}"] .cdk-drag`)()
    ).dispatchEvent('mousedown', start);
    // Two `mousemove` events, because the CDK uses the first only to start the drag.
    for (const type of ['mousemove', 'mousemove', 'mouseup']) await target.dispatchEvent(type, end);
  }

  async tap(peg: Peg): Promise<void> {
    await (await this.locatorFor(`[data-peg="${peg}"]`)()).click();
  }
}

/** The fields of a mouse event at an element's centre, with the main button down. */
async function mouseOver(element: TestElement): Promise<Record<string, number>> {
  const { left, top, width, height } = await element.getDimensions();
  if (!width || !height) {
    throw new Error(
      'Cannot drag on a board that has no size, as in jsdom or while it is hidden. ' +
        'Use move, type or tap, or run this test in a browser.',
    );
  }
  const [x, y] = [left + width / 2, top + height / 2];
  return { clientX: x, clientY: y, pageX: x, pageY: y, button: 0, buttons: 1, detail: 1 };
}
