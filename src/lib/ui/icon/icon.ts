import { ChangeDetectionStrategy, Component, input, type InputSignal } from '@angular/core';

const PATHS = {
  play: 'M8 5l11 7-11 7z',
  pause: 'M9 5v14M15 5v14',
  stop: 'M7 7h10v10H7z',
  reset: 'M5 13a7 7 0 1 0 2-6L4 10M4 5v5h5',
  power: 'M12 4v8M7 7a7 7 0 1 0 10 0',
  undo: 'M9 6 4 11l5 5M4 11h10a5 5 0 0 1 5 5v2',
  redo: 'M15 6l5 5-5 5M20 11H10a5 5 0 0 0-5 5v2',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  step: 'M6 6l9 6-9 6zM18 6v12',
  forward: 'M4 7l7 5-7 5zM13 7l7 5-7 5z',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
  menu: 'M4 7h16M4 12h16M4 17h16',
  settings:
    'M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0a2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  minus: 'M6 12h12',
  plus: 'M6 12h12M12 6v12',
  cross: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l5 5 9-11',
  share: 'M12 15V4M8 8l4-4 4 4M5 13v6h14v-6',
  star: 'M12 3l2.7 5.9 6.3.7-4.7 4.4 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z',
};

/** One of the game's line icons, in the colour of the text. It needs no font or download. */
@Component({
  selector: 'hanoi-icon',
  template: '<svg viewBox="0 0 24 24"><path [attr.d]="paths[name()]" /></svg>',
  styles: `
    :host {
      display: inline-grid;
      flex: none;
      width: var(--hanoi-icon-size, 20px);
      vertical-align: middle;
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    /* Material's icon button centres only a mat-icon. */
    :host-context(.mat-mdc-icon-button) {
      position: absolute;
      inset: 0;
      align-content: center;
      margin: auto;
    }
    :host svg {
      width: 100%;
      height: auto;
      fill: inherit;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HanoiIcon {
  readonly name: InputSignal<keyof typeof PATHS> = input.required<keyof typeof PATHS>();

  protected readonly paths = PATHS;
}
