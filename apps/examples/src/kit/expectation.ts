/** A finding that a faulty example should raise. These labels are model-labelled. */
export interface Expectation {
  toolName: string;
  check: string;
  /** JSON pointer into the input. Absent where no one property is to blame. */
  path?: string;
  /** Set where the finding is about the whole server, and so names no tool. */
  serverWide?: true;
  /** Set where the fault shows only after other calls. */
  needsEarlierCalls?: true;
}
