import { LiveAnnouncer } from '@angular/cdk/a11y';
import { CdkDrag, CdkDragHandle, CdkDropList, moveItemInArray } from '@angular/cdk/drag-drop';
import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
} from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { HanoiDialogs } from 'ngx-hanoi';
import { puzzleId } from 'ngx-hanoi/core';
import type { SetItem } from '../puzzle-set';
import { ItemSummary } from './item-summary';
import { MAKE_TEXTS } from './make-texts';
import { openEditor } from './open-editor';
import { SetDraft } from './set-draft';

const ICONS = {
  up: 'M12 19V5M6 11l6-6 6 6',
  down: 'M12 5v14M6 13l6 6 6-6',
  edit: 'M5 19l1-4L16 5l3 3L9 18z',
  remove: 'M6 6l12 12M18 6L6 18',
};
type Action = keyof typeof ICONS;

/** The set's puzzles, to reorder, mark as practice, edit and remove. */
@Component({
  selector: 'app-item-list',
  imports: [CdkDrag, CdkDragHandle, CdkDropList, ItemSummary, MatCheckbox, MatIconButton],
  templateUrl: './item-list.html',
  styleUrl: './item-list.scss',
  host: { tabindex: '-1' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ItemList {
  private readonly dialogs = inject(HanoiDialogs);
  private readonly announcer = inject(LiveAnnouncer);
  private readonly injector = inject(Injector);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly draft = inject(SetDraft);
  protected readonly texts = inject(MAKE_TEXTS);
  protected readonly icons = ICONS;
  protected readonly actions = Object.keys(ICONS) as Action[];
  /** For each repeated puzzle, the number of its first occurrence. */
  protected readonly sameAs = computed(() =>
    this.draft
      .items()
      .map(({ puzzle }) => puzzleId(puzzle))
      .map((id, at, ids) => (ids.indexOf(id) < at ? ids.indexOf(id) + 1 : undefined)),
  );

  protected act(action: Action, index: number): void {
    const items = this.draft.items();
    if (action === 'edit') return this.edit(index);
    if (action === 'remove') {
      this.draft.remove(index);
      return this.focus(action, Math.min(index, items.length - 2));
    }
    const to = index + (action === 'up' ? -1 : 1);
    if (!(to in items)) return;
    this.move(index, to);
    this.focus(action, to);
  }

  protected move(from: number, to: number): void {
    const items = [...this.draft.items()];
    moveItemInArray(items, from, to);
    this.draft.change({ items });
    void this.announcer.announce(this.texts().movedTo(to + 1, items.length));
  }

  protected update(index: number, changes: Partial<SetItem>): void {
    const items = this.draft
      .items()
      .map((item, at) => (at === index ? { ...item, ...changes } : item));
    this.draft.change({ items });
  }

  private edit(index: number): void {
    const { puzzle } = this.draft.items()[index];
    openEditor(this.dialogs, {
      draftName: `set-editor-${puzzleId(puzzle)}`,
      puzzle,
      confirm: this.texts().change,
      use: (changed) => {
        this.update(index, { puzzle: changed });
        this.focus('edit', index);
      },
    });
  }

  /**
   * Focuses a row's button after the next render, since moving or replacing a row loses the focus.
   */
  private focus(action: Action, index: number): void {
    const find = (): HTMLElement | undefined =>
      this.element.querySelectorAll<HTMLElement>(`.${action}`)[index];
    afterNextRender(() => (find() ?? this.element).focus(), { injector: this.injector });
  }
}
