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

/** The part of a finding that an expectation speaks of. */
type Found = Partial<Omit<Expectation, "serverWide">> & { cases: readonly string[] };

/** The expectations that no finding meets. */
export function unmet(expected: readonly Expectation[], findings: readonly Found[]): Expectation[] {
  const meets = (
    found: Found,
    { check, toolName, path = found.path, serverWide, needsEarlierCalls }: Expectation,
  ): boolean =>
    found.check === check &&
    found.needsEarlierCalls === needsEarlierCalls &&
    (serverWide
      ? found.cases.some((key) => key.startsWith(`${toolName}/`))
      : found.toolName === toolName && found.path === path);
  return expected.filter((expectation) => !findings.some((found) => meets(found, expectation)));
}
