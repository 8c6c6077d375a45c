import { PEG_COUNTS, RULES } from 'ngx-hanoi/core';
import * as v from 'valibot';
import type { DraftFormat } from '../shared/drafts';
import type { BatchDraft } from './batch/batch-check';
import type { ListDraft } from './list/list-check';

const settings = v.object({
  disks: v.string(),
  start: v.string(),
  goal: v.string(),
  pegs: v.optional(v.picklist(PEG_COUNTS)),
  rule: v.optional(v.picklist(RULES)),
  list: v.optional(v.number()),
  trustReading: v.optional(v.boolean()),
  taken: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

export const LIST_DRAFT: DraftFormat<ListDraft> = {
  name: 'check',
  version: 2,
  schema: v.object({ text: v.string(), settings, isChecked: v.boolean() }),
};

export const BATCH_DRAFT: DraftFormat<BatchDraft> = {
  name: 'check-batch',
  version: 1,
  schema: v.object({
    files: v.array(v.custom<File>((file) => file instanceof File)),
    choice: v.optional(
      v.object({
        fields: v.array(v.string()),
        field: v.optional(v.string()),
        isFieldSure: v.boolean(),
      }),
    ),
    field: v.optional(v.string()),
    promptField: v.optional(v.string()),
    settings,
  }),
};
