import { intendedRoot } from "../probes/intended-root.js";
import { openedOutsideRoot } from "../probes/opened-file.js";
import { provedBy } from "../probes/proof.js";
import { type Check, type Raised, USUAL_SHRINKING } from "./check.js";

const ESCAPES = "The value reaches files outside the tool's own folder";

const ANY_PATH = {
  severity: "warning",
  message: "The tool takes any path on the machine",
  remedy: "Confine it to a folder, or ignore this in the config if any path is meant to work.",
  sharedCause: "any path",
} as const;

export const pathEscape: Check = {
  name: "path-escape",
  description: "A path reached outside the tool's folder",
  remedy: "Decode and resolve the path first, then check that it lies inside the folder.",
  severity: "error",
  extent: "property",
  shrinking: ({ severity }) => (severity === "error" ? USUAL_SHRINKING : undefined),
  sharesCause: (first, other) => first.finding.severity === "warning" && other.finding.severity === "warning",

  onTrace(trial, context) {
    const [fault] = provedBy("path-escape", ESCAPES, trial, context) ?? [];
    if (!fault)
      return openedOutsideRoot(trial, context)?.then((evidence) =>
        evidence === undefined ? undefined : { message: ESCAPES, evidence, sharedCause: "opened", since: 2 },
      );
    return intendedRoot(trial, context).then(
      (reason): Raised =>
        reason === undefined
          ? { ...fault, ...ANY_PATH }
          : { ...fault, evidence: `${fault.evidence}\n${reason}` },
    );
  },
};
