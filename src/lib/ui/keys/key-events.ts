const TEXT_ENTRY =
  'textarea, select, [role=textbox], [role=combobox], ' +
  'input:not([type=radio], [type=checkbox], [type=range], [type=button], [type=submit])';
const POPUP = 'dialog, [role=dialog], [role=alertdialog], [role=menu], [role=listbox]';

/** Whether a key is meant for a text field, or for a dialog or menu that lies over `game`. */
export function isKeyMeantElsewhere(event: KeyboardEvent, game: HTMLElement): boolean {
  // CDK dialogs hide the page under them with aria-hidden.
  if (game.closest('[inert], [aria-hidden=true]')) return true;
  const path = event.composedPath().filter((node) => node instanceof HTMLElement);
  const target = path.at(0);
  if (target?.isContentEditable || target?.matches(TEXT_ENTRY)) return true;
  return path.some((element) => element.matches(POPUP) && !element.contains(game));
}
