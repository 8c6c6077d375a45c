import { inject, Injectable } from '@angular/core';
import { HanoiStorageArea, type HanoiSavedItem } from 'ngx-hanoi';
import * as v from 'valibot';

/**
 * In characters. Browsers store about five million per origin, and a larger write is slow to fail.
 */
export const LONGEST_STORED_DRAFT = 2_000_000;

/** Describes one kind of draft. Raise `version` when the meaning of its fields changes. */
export interface DraftFormat<Fields> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<Fields>;
  /** The draft is easy to redo, so leaving the page while it is unsaved shows no warning. */
  readonly isMinor?: boolean;
}

/**
 * Saves unfinished input in `sessionStorage`, so that it survives navigation and reloads in this
 * tab. The game's Close erases it. Files and very long texts stay in memory only, so the browser
 * warns before a reload loses them.
 */
@Injectable({ providedIn: 'root' })
export class Drafts {
  private readonly area = new HanoiStorageArea();
  /** Each draft's fields as its page last read or wrote them. Before that, they count as empty. */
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

  /** Saves only the fields that the page changed, so that saved fields it has not read survive. */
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
