import { NgTemplateOutlet } from '@angular/common';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  contentChild,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  TemplateRef,
} from '@angular/core';
import { MatPaginator, MatPaginatorIntl } from '@angular/material/paginator';
import { MatSortModule, type Sort } from '@angular/material/sort';
import { MatTableModule } from '@angular/material/table';
import { PaginatorTexts } from './paginator-texts';
import { sortRows, type SortKey } from './sort-rows';
import { TABLE_TEXTS } from './table-texts';

export interface Column<Row> {
  readonly id: string;
  readonly title: string;
  readonly sortKey: (row: Row) => SortKey;
  /** A cell's text. If this is absent, the table's template renders the cell. */
  readonly text?: (row: Row) => string;
  readonly isNumber?: boolean;
  /** Left out of a narrow table. */
  readonly isMinor?: boolean;
  /** Stays in view while the others scroll sideways. */
  readonly isSticky?: boolean;
  readonly startsDescending?: boolean;
}

/**
 * A sortable, paginated table. A projected template renders custom cells, and receives the row and
 * the `column` id.
 */
@Component({
  selector: 'app-data-table',
  imports: [MatPaginator, MatSortModule, MatTableModule, NgTemplateOutlet],
  viewProviders: [{ provide: MatPaginatorIntl, useClass: PaginatorTexts }],
  templateUrl: './data-table.html',
  styleUrl: './data-table.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DataTable<Row> {
  readonly label = input.required<string>();
  readonly rows = input.required<readonly Row[]>();
  readonly columns = input.required<readonly Column<Row>[]>();
  readonly pageSize = input(50);
  /**
   * Styles rows as clickable. Put a button in each row for keyboard users: its click bubbles to the
   * row.
   */
  readonly isPickable = input(false);
  readonly selected = input<Row>();
  readonly rowPick = output<Row>();

  protected readonly texts = inject(TABLE_TEXTS);
  protected readonly cell = contentChild(TemplateRef);
  protected readonly ids = computed(() => this.columns().map(({ id }) => id));
  protected readonly sort = signal<Sort>({ active: '', direction: '' });
  private readonly sorted = computed(() => {
    const { active, direction } = this.sort();
    const column = this.columns().find(({ id }) => id === active);
    return column ? sortRows(this.rows(), column.sortKey, direction) : this.rows();
  });
  protected readonly page = linkedSignal({ source: this.sorted, computation: (): number => 0 });
  protected readonly shown = computed(() =>
    this.sorted().slice(this.page() * this.pageSize(), (this.page() + 1) * this.pageSize()),
  );
}
