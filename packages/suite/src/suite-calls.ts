import type { Call, Suite } from "@toolshape/core";

const DEFAULT_TIMEOUT_MS = 10_000;

/** Options of `suiteCalls`. */
export interface CallOptions {
  /** The timeout of a case that sets none. Default: the suite's `defaultTimeoutMs`, else 10 s. */
  timeoutMs?: number;
}

/** The call of each case, in order. A case that replays a finding has none. */
export function suiteCalls(suite: Suite, options: CallOptions = {}): Call[] {
  const fallback = options.timeoutMs ?? suite.defaultTimeoutMs ?? DEFAULT_TIMEOUT_MS;
  return suite.cases.flatMap(({ operation, timeoutMs = fallback }): Call | [] => {
    if (operation.type === "replayFinding") return [];
    return operation.type === "listTools"
      ? { kind: "list", timeoutMs }
      : { kind: "tool", toolName: operation.tool, input: operation.input, timeoutMs };
  });
}
