import type { Excerpt } from "./inside.js";
import type { Json } from "./json.js";
import type { Literal } from "./literal.js";
import type { Expectation, FindingStep } from "./story.js";
import type { UpstreamEvidence } from "./upstream.js";

/** The checks of a report that has no `checks` of its own, the worst first. */
export const CHECK_NAMES = [
  "command-injection",
  "option-injection",
  "template-injection",
  "sql-injection",
  "path-escape",
  "prototype-pollution",
  "payload-proof",
  "secret-leak",
  "crash",
  "hang",
  "internal-error",
  "meaning-changed",
  "stdout-noise",
  "malformed-result",
  "output-schema",
  "accepted-invalid",
  "ssrf",
  "never-accepted",
  "error-as-success",
  "stack-trace",
  "rejected-valid",
  "schema-problem",
  "tolerated",
] as const;

/** Any text, since users add checks. */
export type CheckName = (typeof CHECK_NAMES)[number] | (string & {});

/** What a report says of each check that its run made. */
export interface CheckInfo {
  name: CheckName;
  description: string;
  remedy?: string;
}

export type Severity = "error" | "warning";

/** A call whose reply gave a value that a finding's input uses, and which may change at each start. */
export interface ValueSource {
  toolName: string;
  input: Json;
  /** The name under which the reply held the value. */
  key: string;
  value: string | number;
  /** The call itself made the thing that the value names. */
  own: boolean;
}

/** One cause, however many cases hit it. */
export interface Finding {
  check: CheckName;
  severity: Severity;
  /** Absent for a handler, and where no one tool is at fault. */
  toolName?: string;
  /** JSON pointer into the input; empty for the whole input. */
  path: string;
  message: string;
  /** The names of the cases that show it, as `<tool>/<case>` where no one tool is at fault. */
  cases: string[];
  /** The simplest input that shows it. Absent where no input does. */
  input?: Json;
  /** The part of `input` that was sent as other JSON text. */
  literal?: Literal;
  /** For a finding of the `protocol` phase, the name by which `--case` picks what shows it. */
  protocolCase?: string;
  /** What was observed. May have several lines. */
  evidence: string;
  /** A command that can be pasted into a shell. */
  reproduce: string;
  /** The same for the same cause from run to run. */
  fingerprint: string;
  /** What an earlier version of toolshape gave for this cause. A baseline that holds one of these holds the finding. */
  formerFingerprints?: string[];
  /** The first edition of toolshape that could fail a run for it, unless that is 1. */
  since?: number;
  /** What to do about it, where the check's name does not say. May have several lines. */
  remedy?: string;
  /** `file:line:column` in the tool's source, or `file:line` where its runtime gives no column. */
  place?: string;
  /** The line at `place`, with its neighbours. */
  source?: Excerpt;
  /** The tail of the handler's console or the server's stderr. */
  output?: string;
  /** Set when the input shows the fault only after the calls before it. */
  needsEarlierCalls?: true;
  /** For a fault that needs several calls: those calls in order, with an inner list for calls sent at once. */
  steps?: (FindingStep | FindingStep[])[];
  /** Set where the steps together show the fault, rather than lead up to `input`. */
  expects?: Expectation;
  valueSources?: ValueSource[];
  /** For a fault of the `upstream` phase: the server's own request, and the answer that it was given. */
  upstream?: UpstreamEvidence;
  /** For a fault that most of a server's tools share, the finding that each would have had alone. */
  sharedBy?: {
    toolName: string;
    fingerprint: string;
    formerFingerprints?: string[];
    since?: number;
    shownBy?: Showing;
  }[];
}

/** The calls that show a finding. */
export type Showing = Pick<
  Finding,
  | "path"
  | "cases"
  | "input"
  | "literal"
  | "protocolCase"
  | "needsEarlierCalls"
  | "steps"
  | "expects"
  | "valueSources"
  | "upstream"
>;

/** As much of a finding as it takes to send it again and to know its fault. */
export type ReplayableFinding = Showing &
  Pick<Finding, "check" | "severity" | "toolName" | "fingerprint" | "formerFingerprints" | "sharedBy">;

/**
 * Sorts errors before warnings, and the worst check first.
 * @param order The checks' names, the worst first. Others come after these.
 */
export function worstFirst(a: Finding, b: Finding, order: readonly CheckName[] = CHECK_NAMES): number {
  const rank = ({ check }: Finding): number => (order.includes(check) ? order.indexOf(check) : order.length);
  return Number(b.severity === "error") - Number(a.severity === "error") || rank(a) - rank(b);
}
