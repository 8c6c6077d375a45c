import * as v from 'valibot';
import { LIMITS, type Limit } from './plan';

// A program can tamper with its worker, so the page checks the shape of all that a worker sends.

const line = v.pipe(v.number(), v.integer(), v.minValue(0));
const texts = v.array(v.string());

const ActionSchema = v.variant('kind', [
  v.object({ kind: v.literal('call'), line, name: v.string(), args: texts, firstLine: line }),
  v.object({ kind: v.literal('return'), line }),
  v.object({ kind: v.literal('move'), line, args: texts }),
  v.object({ kind: v.picklist(['print', 'result']), line, text: v.string() }),
  v.object({ kind: v.picklist(['take', 'put']), line, text: v.string(), list: v.string() }),
]);
/**
 * Something that a program did. For a call, `line` is the caller's. A `result` is one item that it
 * returned or yielded. `take` and `put` are an item leaving or joining a list.
 */
export type Action = v.InferOutput<typeof ActionSchema>;

const HaltSchema = v.variant('kind', [
  v.object({ kind: v.literal('error'), message: v.string(), line: v.optional(line) }),
  v.object({
    kind: v.literal('limit'),
    limit: v.picklist(Object.keys(LIMITS) as Limit[]),
    line: v.optional(line),
  }),
]);
/** Why a program did not reach its end. */
export type Halt = v.InferOutput<typeof HaltSchema>;

const StartSchema = v.object({
  types: v.array(v.picklist(['number', 'text', 'other'])),
  hasTower: v.boolean(),
});
/** The type of each argument of the watched call, and whether it can reach a list of disks. */
export type Start = v.InferOutput<typeof StartSchema>;

export const RecordingSchema = v.object({
  actions: v.array(ActionSchema),
  /** What was printed before the watched call. */
  preface: v.optional(v.string()),
  /** Absent if the watched call was never made. */
  start: v.optional(StartSchema),
  halt: v.optional(HaltSchema),
});
export type Recording = v.InferOutput<typeof RecordingSchema>;

const FunctionSchema = v.object({
  name: v.string(),
  line,
  lastLine: line,
  /** The parameters' names, without Python's `self` or `cls`. */
  params: texts,
  /** How many parameters have no default value. */
  required: v.pipe(line, v.maxValue(255)),
  /** The names of the functions that it calls. */
  calls: texts,
  /**
   * The expression by which the top level would call the function. Absent for a nested function.
   */
  callee: v.optional(v.string()),
  isAsync: v.boolean(),
});
export type OwnFunction = v.InferOutput<typeof FunctionSchema>;

export const OutlineSchema = v.object({
  functions: v.array(FunctionSchema),
  /** Whether the program uses async code, such as `await` or a timer. */
  isAsync: v.boolean(),
  /** A syntax error. */
  halt: v.optional(HaltSchema),
});
/** What a program's syntax tree shows, without running it. */
export type Outline = v.InferOutput<typeof OutlineSchema>;
