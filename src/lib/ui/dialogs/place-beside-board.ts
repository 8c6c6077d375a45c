import type { MatDialogRef } from '@angular/material/dialog';
import type { GameView } from '../view/game-view';

const GAP = 14;
const NARROWEST = 290;
const WIDEST = 340;
const WIDEST_SHEET = 480;

/** Keeps a dialog beside the board or, with no room there, at the foot of the window. */
export function placeBesideBoard(dialog: MatDialogRef<unknown>, view: GameView): void {
  const table = view.area?.querySelector('[data-testid=board]')?.parentElement;
  const content = dialog.componentRef?.location.nativeElement as HTMLElement | undefined;
  const pane = content?.closest<HTMLElement>('.cdk-overlay-pane');
  if (!table || !pane) return;

  pane.classList.add('hanoi-beside');
  const place = (): void => {
    const area = view.area ?? table;
    const beside = roomBeside(
      area.getBoundingClientRect(),
      area.closest('hanoi-game')?.getBoundingClientRect(),
    );
    pane.classList.toggle('hanoi-sheet', !beside);
    if (beside) {
      const top = Math.max(
        Math.min(beside.top, innerHeight - Math.max(pane.offsetHeight, beside.height)),
        0,
      );
      dialog
        .updateSize(`${beside.width}px`)
        .updatePosition({ top: `${top}px`, left: `${beside.left}px` });
    } else {
      dialog.updateSize(`min(100%, ${WIDEST_SHEET}px)`).updatePosition({ bottom: '0' });
    }
    pane.style.minHeight = `${beside?.height ?? 0}px`;

    const { bottom, height } = table.getBoundingClientRect();
    const covered = beside ? 0 : bottom + GAP - (innerHeight - pane.offsetHeight);
    view.boardInset.set(Math.min(Math.max(covered, 0), height * 0.7));
  };
  // In the next frame, since placing it changes a size that is observed.
  let frame = 0;
  const observer = new ResizeObserver(() => (frame = requestAnimationFrame(place)));
  observer.observe(table);
  observer.observe(pane);
  place();
  dialog.beforeClosed().subscribe(() => {
    observer.disconnect();
    cancelAnimationFrame(frame);
    view.boardInset.set(0);
  });
}

/** The game's own side column, which a dialog covers whole, or else the page beside the board. */
function roomBeside(board: DOMRect, game?: DOMRect): DOMRect | undefined {
  const page = new DOMRect(0, board.top, document.documentElement.clientWidth, 0);
  for (const frame of game ? [game, page] : [page]) {
    const [before, after] = [board.left - frame.left, frame.right - board.right];
    const room = Math.max(before, after);
    if (room < NARROWEST) continue;
    const gap = Math.min(GAP, room - NARROWEST);
    const width = Math.min(room - gap, WIDEST);
    const left = after >= before ? board.right + gap : board.left - gap - width;
    const height = Math.min(frame.height, innerHeight - Math.max(frame.top, 0));
    return new DOMRect(left, frame.top, width, Math.max(height, 0));
  }
  return undefined;
}
