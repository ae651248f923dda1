import type { Attempt } from "./job.js";

/** Which crashes have recurred alone so often that the same again needs neither a second run nor a new worker. */
export interface CrashRecord {
  /** The crash was seen in the first call of a host. */
  confirm(crash: Attempt): void;
  /** The crash was seen after other calls, and did not recur alone. So none is routine from now on. */
  refute(crash: Attempt): void;
  isRoutine(crash: Attempt): boolean;
}

// Each costs a host or two, which a handler that crashes on every input cannot be given.
const CONFIRMATIONS = 3;

/** The reason may quote the input, so the place is the better name. */
const causeOf = ({ outcome }: Attempt): string =>
  outcome.kind === "crashed" ? (outcome.place ?? outcome.reason) : outcome.kind;

export function createCrashRecord(): CrashRecord {
  const confirmations = new Map<string, number>();
  let dependsOnState = false;
  const countOf = (crash: Attempt): number => confirmations.get(causeOf(crash)) ?? 0;
  return {
    confirm: (crash) => void confirmations.set(causeOf(crash), countOf(crash) + 1),
    refute(crash) {
      // A crash that ends its worker is always confirmed, and says nothing of those that do not.
      dependsOnState ||= !crash.spent;
    },
    isRoutine: (crash) => !dependsOnState && !crash.spent && countOf(crash) >= CONFIRMATIONS,
  };
}
