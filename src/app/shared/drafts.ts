import { inject, Injectable } from '@angular/core';
import { GameService } from 'ngx-hanoi';
import * as v from 'valibot';
import { attempt } from './attempt';
import { DRAFT_PREFIX } from './draft-eraser';

/** Browsers allow an origin about five million characters, and trying more takes long to fail. */
export const LONGEST_STORED_DRAFT = 2_000_000;

/** One kind of unfinished work. Its version changes when its fields' meaning does. */
export interface DraftFormat<Fields> {
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<Fields>;
}

/** Keeps typed work through a change of page and a reload. Each tab has its own, until Close. */
@Injectable({ providedIn: 'root' })
export class Drafts {
  /** Also holds what storage does not take. */
  private readonly memory = new Map<string, unknown>();
  /** The fields as each page last read or wrote them. Until then, its fields are empty. */
  private readonly shown = new Map<string, Record<string, unknown>>();

  constructor() {
    inject(GameService).events$.subscribe(({ type }) => {
      if (type === 'closed') this.memory.clear();
    });
  }

  read<Fields>(format: DraftFormat<Fields>): Fields | undefined {
    const fields = this.find(format);
    this.shown.set(format.name, { ...fields });
    return fields;
  }

  /** Keeps the fields that the page has changed, so that one it has yet to read is not erased. */
  write<Fields extends object>(format: DraftFormat<Fields>, given: Fields): void {
    const shown = this.shown.get(format.name) ?? {};
    const changed = Object.entries(given).filter(
      ([name, value]) => value !== (name in shown ? shown[name] : ''),
    );
    const fields = { ...given, ...this.find(format), ...Object.fromEntries(changed) };
    const item = { version: format.version, fields };
    this.shown.set(format.name, { ...given } as Record<string, unknown>);
    this.discard(format);
    this.memory.set(format.name, item);
    if (Object.values(fields).some((value) => String(value).length > LONGEST_STORED_DRAFT)) return;
    attempt(() => sessionStorage.setItem(DRAFT_PREFIX + format.name, JSON.stringify(item)));
  }

  discard({ name }: { readonly name: string }): void {
    this.memory.delete(name);
    attempt(() => sessionStorage.removeItem(DRAFT_PREFIX + name));
  }

  private find<Fields>({ name, version, schema }: DraftFormat<Fields>): Fields | undefined {
    const stored = (): unknown => JSON.parse(sessionStorage.getItem(DRAFT_PREFIX + name) ?? 'null');
    const item = v.safeParse(
      v.object({ version: v.literal(version), fields: schema }),
      this.memory.get(name) ?? attempt(stored),
    );
    return item.success ? item.output.fields : undefined;
  }
}
