import type { SlipKind } from "../judging/slip.js";
import { succeeded } from "../judging/trial.js";
import type { Check } from "./check.js";

const WHAT: Record<SlipKind, string> = {
  "unknown-key": "keys that the schema does not allow",
  "broken-format": "text that breaks its declared format",
  "null-for-optional": "null for an optional property",
  "coercible-scalar": 'scalars of the wrong type, such as "5" for a number',
  "json-as-string": "arrays or objects sent as JSON text",
  "zero-value": "a missing list or a null item as an empty value",
  "emoji-as-two": "an emoji as two characters",
};

export const tolerated: Check = {
  name: "tolerated",
  description: "The tool accepts a harmless kind of invalid input",
  remedy: "Nothing need be done. To forbid it, pass --policy strict.",
  severity: "warning",
  extent: "server",
  shrinking: () => undefined,

  onCall(trial, { quote }) {
    const { acceptance, classification, testCase } = trial;
    if (acceptance?.kind !== "slip" || classification !== "success" || !succeeded(trial)) return undefined;
    return {
      message: `Accepts ${WHAT[acceptance.slip.kind]}, as many SDKs do`,
      evidence: `accepted: ${quote(testCase.description)}`,
      // To Go, these two are one habit.
      cause: acceptance.slip.kind === "zero-value" ? "null-for-optional" : acceptance.slip.kind,
    };
  },
};
