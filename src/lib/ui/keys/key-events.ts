const TEXT_ENTRY =
  'textarea, select, [role=textbox], [role=combobox], ' +
  'input:not([type=radio], [type=checkbox], [type=range], [type=button], [type=submit])';
const POPUP = 'dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]';

/** The characters that a key may stand for: its own and, in a non-Latin layout, its place's. */
export function charactersOf({ key = '', code = '', shiftKey }: KeyboardEvent): string[] {
  const isForeign = /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key);
  // With Shift, Thai and Arabic keys give ASCII signs such as `(` and `~`.
  const isShiftedSign = shiftKey && /^[\p{P}\p{S}]$/u.test(key);
  const place = isForeign || isShiftedSign ? /^Key([A-Z])$/.exec(code)?.[1] : undefined;
  return (place ? [key, place] : [key]).map((character) => character.toLowerCase());
}

/** Whether a key is meant for a text field, or for a dialog or menu that lies over `game`. */
export function isMeantElsewhere(event: KeyboardEvent, game: HTMLElement): boolean {
  // CDK dialogs hide the page under them with aria-hidden.
  if (game.closest('[inert], [aria-hidden=true]')) return true;
  const path = event.composedPath().filter((node) => node instanceof HTMLElement);
  const target = path.at(0);
  if (target?.isContentEditable || target?.matches(TEXT_ENTRY)) return true;
  return path.some((element) => element.matches(POPUP) && !element.contains(game));
}
