import { Directive } from '@angular/core';
import { loadTheme } from './theme-sheet';

/** Gives an element the game's colours and type. Every part of the game has it as a host directive. */
@Directive({ selector: '[hanoiTheme]', host: { class: 'hanoi-theme' } })
export class HanoiTheme {
  constructor() {
    loadTheme();
  }
}
