import { Directive, DOCUMENT, ElementRef, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { GameService, HanoiPreferences, isKeyMeantElsewhere } from 'ngx-hanoi';
import { fromEvent } from 'rxjs';
import { MOVES, SpeedKeys } from './speed-keys';

/** Makes a move, or starts a new run, with one key. */
@Directive({ selector: '[appSpeedKeyboard]' })
export class SpeedKeyboard {
  private readonly game = inject(GameService);
  private readonly keys = inject(SpeedKeys);
  private readonly letterKeys = inject(HanoiPreferences).letterKeys;
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    // Capture the key before the game does, because on some layouts a move's key is also a peg's
    // letter.
    fromEvent<KeyboardEvent>(inject(DOCUMENT), 'keydown', { capture: true })
      .pipe(takeUntilDestroyed())
      .subscribe((event) => this.play(event));
  }

  private play(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!this.letterKeys() || this.game.phase() === 'closed') return;
    const meaning = this.keys.meaningOf(event);
    if (!meaning || meaning === 'peg' || isKeyMeantElsewhere(event, this.element)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (meaning === 'restart') this.game.reset();
    else this.game.move(MOVES[meaning], 'keys');
  }
}
