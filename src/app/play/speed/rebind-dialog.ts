import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatDialogModule } from '@angular/material/dialog';
import { HanoiPreferences, injectHanoiIntl } from 'ngx-hanoi';
import { labelOf, MOVE_NAMES, MOVES, SpeedKeys, type MoveName } from './speed-keys';
import { SPEED_TEXTS } from './speed-texts';

/** Keys that cannot be assigned: they operate the dialog, or are modifiers. */
const RESERVED_KEYS = ['Tab', 'Escape', 'Shift', 'Control', 'Alt', 'AltGraph', 'Meta', 'CapsLock'];

/** Gives each move a key of the player's choice. */
@Component({
  selector: 'app-rebind-dialog',
  imports: [MatButton, MatDialogModule],
  templateUrl: './rebind-dialog.html',
  styleUrl: './rebind-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class RebindDialog {
  private readonly intl = injectHanoiIntl();

  protected readonly keys = inject(SpeedKeys);
  protected readonly texts = inject(SPEED_TEXTS);
  protected readonly letterKeys = inject(HanoiPreferences).letterKeys;
  protected readonly moves = MOVE_NAMES;
  protected readonly waiting = signal<MoveName | undefined>(undefined);
  protected readonly note = signal({ text: this.texts().keys.choose, isRefusal: false });

  protected nameOf(move: MoveName): string {
    return this.intl().moveButton(MOVES[move]);
  }

  protected waitFor(move: MoveName): void {
    this.showNote(this.texts().keys.waiting(this.nameOf(move)));
    this.waiting.set(move);
  }

  protected bind(event: KeyboardEvent): void {
    const move = this.waiting();
    if (!move || RESERVED_KEYS.includes(event.key) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (event.repeat) return;
    const words = this.texts().keys;
    const key = labelOf(event);
    const conflict = this.keys.bind(move, event);
    if (!conflict) return this.showNote(words.bound(this.nameOf(move), key));
    const text =
      conflict === 'restart' || conflict === 'peg' || conflict === 'unfit'
        ? words.conflicts[conflict](key)
        : words.taken(this.nameOf(conflict), key);
    this.note.set({ text, isRefusal: true });
  }

  protected stopWaiting(): void {
    if (this.waiting()) this.showNote(this.texts().keys.choose);
  }

  protected restoreStandard(): void {
    this.keys.restoreStandard();
    this.showNote(this.texts().keys.restored);
  }

  private showNote(text: string): void {
    this.waiting.set(undefined);
    this.note.set({ text, isRefusal: false });
  }
}
