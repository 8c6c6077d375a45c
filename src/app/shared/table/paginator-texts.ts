import { effect, inject, Injectable } from '@angular/core';
import { MatPaginatorIntl } from '@angular/material/paginator';
import { TABLE_TEXTS } from './table-texts';

/** Translates the labels of Material's paginator. */
@Injectable()
export class PaginatorTexts extends MatPaginatorIntl {
  private readonly texts = inject(TABLE_TEXTS);

  override getRangeLabel = (page: number, size: number, length: number): string =>
    this.texts().range(page * size + 1, Math.min((page + 1) * size, length), length);

  constructor() {
    super();
    effect(() => {
      Object.assign(this, this.texts().paginator);
      this.changes.next();
    });
  }
}
