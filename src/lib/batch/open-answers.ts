import { checkRow, type Batch } from './batch';
import type { Bytes } from './decode';
import { InputError } from './input-error';
import { readingsOf, type Reading } from './readings';
import { sampleRows } from './row';
import { survey, type Survey } from './survey';
import { TextSource } from './text-source';

export interface OpenOptions {
  /** The file's name. Its ending tells a table from prose that has commas. */
  readonly name?: string;
  /** The field with the answer. Rows that have it are a batch, and a batch must have it. */
  readonly field?: string;
}

/** A file that is one list, for `checkMoves`. */
export interface SingleList {
  readonly kind: 'list';
  readonly text: string;
}

/** Reads as much of a file as tells one list from a batch. Throws an `InputError`. */
export async function openAnswers(
  bytes: Bytes,
  { name = '', field }: OpenOptions = {},
): Promise<SingleList | Batch> {
  const source = new TextSource(bytes);
  try {
    for await (const reading of readingsOf(source, name)) {
      const sample = await sampleRows(reading.rows(source.peekLines()));
      const isCredible = reading.isCredible(sample);
      if (!isCredible && field === undefined) continue;
      const found = survey(sample);
      const asked = field === undefined ? undefined : findField(found.fields, field);
      if (asked === undefined && !(isCredible && found.hasAnswers)) continue;
      if (field !== undefined && !asked)
        throw new InputError({ code: 'no-field', field, fields: found.fields });
      return batchOf(source, reading, found, asked);
    }
    return { kind: 'list', text: await source.whole() };
  } catch (error) {
    await source.close();
    throw error;
  }
}

function findField(fields: readonly string[], asked: string): string | undefined {
  return fields.includes(asked)
    ? asked
    : fields.find((each) => each.toLowerCase() === asked.toLowerCase());
}

function batchOf(
  source: TextSource,
  { rows }: Reading,
  { fields, candidates }: Survey,
  asked?: string,
): Batch {
  const field = asked ?? candidates.at(0) ?? fields[0];
  return {
    kind: 'batch',
    fields,
    field,
    isFieldSure: asked !== undefined || candidates.length === 1,
    bytesRead: () => source.bytesRead,
    close: () => source.close(),
    async *check(options = {}) {
      let count = 0;
      try {
        for await (const row of rows(source.takeLines()))
          yield { row: ++count, ...checkRow(row, field, options) };
      } finally {
        await source.close();
      }
    },
  };
}
