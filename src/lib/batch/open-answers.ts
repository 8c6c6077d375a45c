import { checkRow, isTotal, type Batch } from './batch';
import type { Bytes } from './decode';
import { InputError } from './input-error';
import { readingsOf, type Reading } from './readings';
import { sampleRows, type AnyRow } from './row';
import { promptFields } from './row-options';
import { fieldsOf, findField, namesPegs, survey } from './survey';
import { TextSource } from './text-source';

export interface OpenOptions {
  /** The file's name. Its ending tells a table from prose that has commas. */
  readonly name?: string;
  /** The field with the answer. Rows that have it are a batch, and a batch must have it. */
  readonly field?: string;
  /** The field with the question, if it has none of the usual names. A batch must have it. */
  readonly promptField?: string;
}

/** A file that is one list, for `checkMoves`. */
export interface SingleList {
  readonly kind: 'list';
  readonly text: string;
}

/** Reads as much of a file as tells one list from a batch. Throws an `InputError`. */
export async function openAnswers(
  bytes: Bytes,
  { name = '', field, promptField }: OpenOptions = {},
): Promise<SingleList | Batch> {
  const source = new TextSource(bytes);
  let missing: InputError | undefined;
  try {
    for await (const reading of readingsOf(source, name, field !== undefined)) {
      const sample = await sampleRows(reading.rows(source.peekLines()));
      const fields = fieldsOf(sample);
      if (field !== undefined) {
        const own = field.replace(/^([^[]*?)(?:\[\*?\]|\.\*)?\./, (all, path) =>
          path === reading.path ? '' : all,
        );
        const found = findField(sample, own, (under) => survey(sample, under).candidates);
        if (found !== undefined) return batchOf(source, reading, sample, [found], promptField);
      }
      if (!reading.isCredible(sample)) continue;
      const { candidates, hasAnswers } = survey(sample, fields);
      const isData = /\.[ct]sv$/i.test(name) || sample.some(({ json }) => json);
      if (field === undefined) {
        if (hasAnswers) return batchOf(source, reading, sample, candidates, promptField);
      } else if (hasAnswers || (isData && !namesPegs(fields)))
        missing ??= new InputError({ code: 'no-field', field, fields });
    }
    if (missing) throw missing;
    return { kind: 'list', text: await source.whole() };
  } catch (error) {
    await source.close();
    throw error;
  }
}

function batchOf(
  source: TextSource,
  { rows }: Reading,
  sample: readonly AnyRow[],
  candidates: readonly string[],
  asked?: string,
): Batch {
  const [fields, field = ''] = [fieldsOf(sample), candidates.at(0)];
  const promptField = asked && findField(sample, asked, promptFields);
  if (asked && !promptField) throw new InputError({ code: 'no-field', field: asked, fields });
  return {
    kind: 'batch',
    fields,
    field,
    isFieldSure: candidates.length === 1,
    bytesRead: () => source.bytesRead,
    close: () => source.close(),
    async *check(options = {}) {
      let count = 0;
      try {
        if (!field) throw new InputError({ code: 'unclear-field', fields });
        for await (const row of rows(source.takeLines()))
          if (!isTotal(row, field))
            yield { row: ++count, ...checkRow(row, { field, promptField }, options) };
      } finally {
        await source.close();
      }
    },
  };
}
