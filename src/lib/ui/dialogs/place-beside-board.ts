import type { MatDialogRef } from '@angular/material/dialog';
import type { GameView } from '../view/game-view';
import { observe } from '../view/on-resize';

const GAP = 14;
const NARROWEST = 290;
const WIDEST = 340;
const WIDEST_SHEET = 480;
const SMALLEST_BOARD = 0.3;

/**
 * Keeps a dialog beside the board or, if there is no room, at the bottom of the window. On a page
 * with several games, it stays within its own game.
 */
export function placeBesideBoard(dialog: MatDialogRef<unknown>, view: GameView): void {
  const boardFrame = view.area?.querySelector('[data-testid=board]')?.parentElement;
  const content = dialog.componentRef?.location.nativeElement as HTMLElement | undefined;
  const pane = content?.closest<HTMLElement>('.cdk-overlay-pane');
  if (!boardFrame || !pane) return;

  const game = boardFrame.closest('hanoi-layout');
  pane.classList.add('hanoi-beside');
  const place = (): void => {
    const area = view.area ?? boardFrame;
    const others = view.neighbours.map(boxOfGame);
    const beside = roomBeside(area.getBoundingClientRect(), game?.getBoundingClientRect(), others);
    const own = others.length > 0 ? boxOfGame(area) : undefined;
    const sheetBottom = own
      ? Math.min(Math.max(own.bottom, pane.offsetHeight), innerHeight)
      : innerHeight;
    game?.classList.toggle('hanoi-under-sheet', !beside);
    pane.classList.toggle('hanoi-sheet', !beside);
    if (beside) {
      const top = Math.max(
        Math.min(beside.top, innerHeight - Math.max(pane.offsetHeight, beside.height)),
        0,
      );
      dialog
        .updateSize(`${beside.width}px`)
        .updatePosition({ top: `${top}px`, left: `${beside.left}px` });
    } else if (own) {
      const width = Math.min(own.width, WIDEST_SHEET);
      dialog.updateSize(`${width}px`).updatePosition({
        bottom: `${innerHeight - sheetBottom}px`,
        left: `${own.left + (own.width - width) / 2}px`,
      });
    } else {
      dialog.updateSize(`min(100%, ${WIDEST_SHEET}px)`).updatePosition({ bottom: '0' });
    }
    pane.style.minHeight = `${beside?.height ?? 0}px`;

    const { top, bottom, height } = boardFrame.getBoundingClientRect();
    const floor = sheetBottom - pane.offsetHeight - GAP;
    const ceiling = Math.min(
      top,
      game?.querySelector('.aside')?.getBoundingClientRect().top ?? top,
    );
    const fraction = Math.max(Math.min((floor - ceiling) / height, 1), SMALLEST_BOARD);
    const scale = Math.floor(fraction * 32) / 32;
    const rise = Math.round(bottom - Math.max(floor, ceiling + height * scale));
    view.boardTransform.set(
      beside || rise <= 0 ? undefined : `translateY(${-rise}px) scale(${scale})`,
    );
  };
  // Wait for the next frame, because placing the dialog changes a size that is being observed.
  let frame = 0;
  const stopObserving = observe('ResizeObserver', [boardFrame, pane], () => {
    frame = requestAnimationFrame(place);
  });
  place();
  dialog.beforeClosed().subscribe(() => {
    stopObserving();
    cancelAnimationFrame(frame);
    game?.classList.remove('hanoi-under-sheet');
    view.boardTransform.set(undefined);
  });
  dialog.backdropClick().subscribe((click) => {
    const control = controlUnder(click);
    if (!control) return;
    dialog.close();
    control.click();
  });
}

/**
 * The button or link under a click on the backdrop. The page is not dimmed, so these should still
 * work.
 */
function controlUnder({ target, clientX, clientY }: MouseEvent): HTMLElement | undefined {
  return ((target as Node).getRootNode() as Document | ShadowRoot)
    .elementsFromPoint?.(clientX, clientY)
    .find((element): element is HTMLElement =>
      element.matches('a[href], button:enabled:not([aria-disabled=true])'),
    );
}

function boxOfGame(area: Element): DOMRect {
  return (area.closest('hanoi-layout') ?? area).getBoundingClientRect();
}

/** The space for the dialog: the game's side column, or else the page beside the board. */
function roomBeside(
  board: DOMRect,
  game: DOMRect | undefined,
  others: DOMRect[],
): DOMRect | undefined {
  const page = new DOMRect(0, board.top, document.documentElement.clientWidth, 0);
  for (const frame of game ? [game, page] : [page]) {
    const [before, after] = [board.left - frame.left, frame.right - board.right];
    const room = Math.max(before, after);
    if (room < NARROWEST) continue;
    const gap = room > NARROWEST + 3 * GAP ? GAP : 0;
    const width = Math.min(room - gap, WIDEST);
    const left = after >= before ? board.right + gap : board.left - gap - width;
    const isTaken = others.some((other) => other.left < left + width && other.right > left);
    if (frame === page && isTaken) continue;
    const height = Math.min(frame.height, innerHeight - Math.max(frame.top, 0));
    return new DOMRect(left, frame.top, width, Math.max(height, 0));
  }
  return undefined;
}
