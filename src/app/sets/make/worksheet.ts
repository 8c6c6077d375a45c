import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { HanoiBoard } from 'ngx-hanoi';
import { RULES_TEXTS } from '../../shared/rules/rules-texts';
import type { PuzzleSet } from '../puzzle-set';
import { TAKE_TEXTS } from '../take/take-texts';
import { MAKE_TEXTS } from './make-texts';
import { sheetItemOf } from './sheet-item';

/** A set on paper: its puzzles with room to write, and then the answers. */
@Component({
  selector: 'app-worksheet',
  imports: [HanoiBoard],
  templateUrl: './worksheet.html',
  styleUrl: './worksheet.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Worksheet {
  readonly set = input.required<PuzzleSet>();

  protected readonly texts = inject(MAKE_TEXTS);
  protected readonly takeTexts = inject(TAKE_TEXTS);
  protected readonly rulesTexts = inject(RULES_TEXTS);
  protected readonly title = computed(() => this.set().title.trim() || this.takeTexts().untitled);
  protected readonly items = computed(() => this.set().items.map(sheetItemOf));

  protected range(length: number): number[] {
    return Array.from({ length }, (_, index) => index);
  }
}
