import type { Sighting } from "../findings/sighting.js";
import { failureIn } from "../judging/accident.js";
import { fromInside } from "../judging/from-inside.js";
import { FAILS_INSIDE, fromOutside } from "../judging/from-outside.js";
import { operationOf } from "../judging/operation.js";
import { openedOutsideRoot } from "../probes/opened-file.js";
import { PYDANTIC_MODEL, saysBadInput, saysBadOutput } from "../wording/sdk.js";
import type { Check } from "./check.js";

const operationIn = ({ finding }: Sighting): string =>
  operationOf(finding.message.split(FAILS_INSIDE).at(-1) ?? "");

export const internalError: Check = {
  name: "internal-error",
  description: "A rejection is really a runtime fault inside the tool",
  remedy: "Handle this input, or refuse it on purpose.",
  severity: "error",
  isFailure: true,
  mayRestOnState: true,

  onCall(trial, context) {
    const { testCase, reply, unflaggedFailure } = trial;
    const said = unflaggedFailure ?? (reply.status === "rejected" ? reply.text : undefined);
    if (said === undefined) return undefined;
    const failure = failureIn({ text: said, stderr: reply.stderr });
    if (saysBadOutput(failure.text, context.subject.outputSchema)) return undefined;
    // Any model that refuses invalid input has done its job.
    if (!testCase.schemaValid && PYDANTIC_MODEL.test(failure.text)) return undefined;
    const isSeen = reply.inside !== undefined && !saysBadInput(said);
    const judge = () =>
      isSeen ? fromInside(failure, said, trial, context) : fromOutside(failure, trial, context);
    // To fail on a file that should never have been opened is a `path-escape`.
    return openedOutsideRoot(trial, context)?.then((escaped) => (escaped ? undefined : judge())) ?? judge();
  },

  sharesCause(first, other) {
    const [a, b] = [first.finding, other.finding];
    if (a.message === b.message) return true;
    // A property that is not validated fails in other words for each wrong value.
    if (a.severity === "warning" && b.severity === "warning" && a.path === b.path) return true;
    if (a.place !== undefined && b.place !== undefined) return false;
    return (
      (a.path === b.path || first.unplaced || other.unplaced) && operationIn(first) === operationIn(other)
    );
  },
};
