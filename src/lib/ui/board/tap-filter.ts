import type { Peg } from 'ngx-hanoi/core';

/** The longest gap in a double tap, from the end of the first tap to the start of the second. */
const DOUBLE_TAP_MS = 300;
/** In quick play, how soon a tap on another peg must follow for a held-back tap to count. */
const QUICK_PLAY_MS = 500;

interface Tap {
  readonly peg: Peg;
  readonly at: number;
}

/**
 * Holds back the second tap of a double tap if it would lift a disk, such as the one that the first
 * tap just dropped.
 */
export class TapFilter {
  private press: PointerEvent | undefined;
  private last: Tap | undefined;
  private heldBack: Tap | undefined;

  notePress(event: PointerEvent): void {
    this.press = event;
  }

  /** Forgets earlier taps. Call it when a drag starts. */
  reset(): void {
    this.last = this.heldBack = undefined;
  }

  /**
   * Returns the taps to emit for a click: none if it is held back, and two if, in quick play, it
   * promptly follows a held-back tap on another peg.
   */
  tapsOf(peg: Peg, click: MouseEvent, board: { isLifted: boolean; isQuickPlay: boolean }): Peg[] {
    const { press, last, heldBack } = this;
    const follows = (tap: Tap, limit: number): boolean =>
      !!press && press.timeStamp - tap.at <= limit;
    // For a mouse, trust the system's click count, which follows the user's double-click setting.
    const canBeSecond = click.detail > 1 || ['touch', 'pen'].includes(press?.pointerType ?? '');
    const isSlip =
      canBeSecond && last?.peg === peg && follows(last, DOUBLE_TAP_MS) && !board.isLifted;

    this.press = undefined;
    this.last = { peg, at: click.timeStamp };
    this.heldBack = isSlip ? this.last : undefined;
    if (isSlip) return [];
    const wasMeant = board.isQuickPlay && heldBack?.peg !== peg;
    return heldBack && wasMeant && follows(heldBack, QUICK_PLAY_MS) ? [heldBack.peg, peg] : [peg];
  }
}
