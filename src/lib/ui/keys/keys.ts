import { DestroyRef, Directive, DOCUMENT, ElementRef, inject, Renderer2 } from '@angular/core';
import { HANOI_CONFIG } from '../../game/config';
import { GameService } from '../../game/game-service';
import { HanoiPreferences } from '../../storage/preferences';
import { isKeyMeantElsewhere } from './key-events';

/**
 * Adds keyboard play while the focus is inside this element, or anywhere on the page with
 * `keyScope: 'page'`.
 */
@Directive({
  selector: '[hanoiKeys]',
  // Focusable, so that a click anywhere in the game sends later key presses to it.
  host: { tabindex: '-1', '[style.outline]': '"none"' },
})
export class HanoiKeys {
  private readonly game = inject(GameService);
  private readonly config = inject(HANOI_CONFIG);
  private readonly letterKeys = inject(HanoiPreferences).letterKeys;
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    const source = this.config.keyScope === 'page' ? inject(DOCUMENT) : this.element;
    const stopListening = inject(Renderer2).listen(source, 'keydown', (event: KeyboardEvent) => {
      if (!event.defaultPrevented && !isKeyMeantElsewhere(event, this.element)) this.play(event);
    });
    inject(DestroyRef).onDestroy(stopListening);
  }

  private play(event: KeyboardEvent): void {
    if (event.altKey || this.game.phase() === 'closed') return;
    if (event.key === 'Escape') {
      // When Escape puts a lifted disk back, it must not also close a host's `<dialog>`.
      if (this.game.departure()) event.preventDefault();
      return this.game.clearDeparture();
    }

    const characters = charactersOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (!characters.includes('z') || !this.game.help.undo) return;
      event.preventDefault();
      if (event.shiftKey) this.game.redo();
      else this.game.undo();
      return;
    }

    const { pegs } = this.game.engine().layout;
    const [peg] = characters.flatMap((character) =>
      pegs.filter((peg) => (this.config.keys[peg] ?? peg).toLowerCase() === character),
    );
    if (!peg || event.repeat || !this.letterKeys()) return;
    event.preventDefault();
    this.game.pressKey(peg);
  }
}

/**
 * The characters that a key press may stand for: the one typed and, on a non-Latin keyboard layout,
 * the QWERTY letter of the same physical key.
 */
function charactersOf({ key = '', code = '', shiftKey }: KeyboardEvent): string[] {
  const isForeign = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  // With Shift, Thai and Arabic keys give ASCII signs such as `(` and `~`.
  const isShiftedSign = shiftKey && /^[\p{P}\p{S}]$/u.test(key);
  const place = isForeign || isShiftedSign ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return (place ? [key, place] : [key]).map((character) => character.toLowerCase());
}
