import { Directive } from '@angular/core';
import { loadTheme } from './theme-sheet';

/**
 * Applies the game's colours and text styles to an element. The game's components already have it
 * as a host directive.
 */
@Directive({ selector: '[hanoiTheme]', host: { class: 'hanoi-theme' } })
export class HanoiTheme {
  constructor() {
    loadTheme();
  }
}
