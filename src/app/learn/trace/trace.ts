/** A call in a trace. */
export interface TracedCall {
  /** As it would be written: `solve(3, A, C, B)`. */
  readonly name: string;
  /** For the tree, where there is little room: a size, and the rest. */
  readonly label: readonly [string, string];
  /** The largest disk that it carries, which gives it its colour. */
  readonly disk: number;
  readonly firstStep: number;
  readonly lastStep: number;
  readonly calls: () => readonly TracedCall[];
}

export interface TracedFrame {
  readonly call: TracedCall;
  /** The line that it has reached. Absent as it returns. */
  readonly line?: number;
}

/** A run of a recursive solution, step by step: the lesson's own, or a pupil's. */
export interface Trace {
  readonly disks: number;
  /** The most calls that are ever in progress. */
  readonly depth: number;
  /** The calls in progress, outermost first. */
  stackAt(step: number): readonly TracedFrame[];
}
