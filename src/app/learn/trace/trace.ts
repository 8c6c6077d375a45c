/** A call in a trace. */
export interface TracedCall {
  /** The call as source code, such as `solve(3, A, C, B)`. */
  readonly name: string;
  /** A short label for the tree, in two parts, such as `3:` and `A→C`. */
  readonly label: readonly [string, string];
  /** The largest disk that the call moves, which gives the call its colour. */
  readonly disk: number;
  readonly firstStep: number;
  readonly lastStep: number;
  readonly calls: () => readonly TracedCall[];
}

export interface TracedFrame {
  readonly call: TracedCall;
  /** The line that the call has reached. Absent on the step at which it returns. */
  readonly line?: number;
}

/** A run of a recursive solution, step by step: the lesson's own, or a pupil's. */
export interface Trace {
  readonly disks: number;
  /** The greatest depth of the call stack. */
  readonly depth: number;
  /** The calls in progress, outermost first. */
  stackAt(step: number): readonly TracedFrame[];
}
