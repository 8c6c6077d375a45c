import { inject, Injectable } from '@angular/core';
import { HanoiStorageArea, type HanoiSavedItem } from 'ngx-hanoi';
import * as v from 'valibot';

/** Browsers allow an origin about five million characters, and trying more takes long to fail. */
export const LONGEST_STORED_DRAFT = 2_000_000;

/** One kind of unfinished work. Its version changes when its fields' meaning does. */
export interface DraftFormat<Fields> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<Fields>;
  /** Whether it is no loss, so that leaving it unsaved asks nothing. */
  readonly isMinor?: boolean;
}

/**
 * Keeps work through a change of page and a reload. Each tab has its own, until Close. Files and very
 * long texts cannot be stored, so with those a reload asks first.
 */
@Injectable({ providedIn: 'root' })
export class Drafts {
  private readonly area = new HanoiStorageArea();
  /** The fields as each page last read or wrote them. Until then, its fields are empty. */
  private readonly shown = new Map<string, Record<string, unknown>>();

  constructor() {
    this.area.open('hanoi:draft', { names: /./, storage: () => sessionStorage });
    inject(HanoiStorageArea).erased$.subscribe(() => this.area.erase());
  }

  read<Fields extends object>(format: DraftFormat<Fields>): Fields | undefined {
    const fields = this.itemOf(format).latest();
    this.shown.set(format.name, { ...fields });
    return fields;
  }

  /** Keeps the fields that the page has changed, so that one it has yet to read is not erased. */
  write<Fields extends object>(format: DraftFormat<Fields>, given: Fields): void {
    const [item, shown] = [this.itemOf(format), this.shown.get(format.name) ?? {}];
    const changed = Object.entries(given).filter(
      ([name, value]) => value !== (name in shown ? shown[name] : ''),
    );
    this.shown.set(format.name, { ...given } as Record<string, unknown>);
    item.set({ ...given, ...item.latest(), ...Object.fromEntries(changed) });
  }

  discard<Fields extends object>(format: DraftFormat<Fields>): void {
    this.itemOf(format).set(undefined);
  }

  private itemOf<Fields extends object>({
    name,
    version,
    schema,
    isMinor,
  }: DraftFormat<Fields>): HanoiSavedItem<Fields | undefined> {
    const stored = v.object({ version: v.literal(version), fields: schema });
    return this.area.item<Fields | undefined>({
      name,
      isMinor,
      initial: undefined,
      decode: (text) => v.parse(stored, JSON.parse(text)).fields,
      encode: (fields) => {
        if (!fields) return null;
        return Object.values(fields).flat().every(isStorable)
          ? JSON.stringify({ version, fields })
          : undefined;
      },
    });
  }
}

function isStorable(value: unknown): boolean {
  return !(value instanceof Blob) && String(value).length <= LONGEST_STORED_DRAFT;
}
