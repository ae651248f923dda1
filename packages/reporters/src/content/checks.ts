import { CHECK_NAMES, type CheckInfo, type Finding } from "@toolshape/core";

// Only for stored reports that have no `checks`. A new check needs no row here.
const FALLBACK_DESCRIPTIONS: Record<(typeof CHECK_NAMES)[number], string> = {
  "command-injection": "Input ran as a shell command",
  "option-injection": "Input acted as an option of a program that the tool runs",
  "template-injection": "Input was evaluated as a template",
  "sql-injection": "Input became part of an SQL statement",
  "path-escape": "A path reached outside the tool's folder",
  "prototype-pollution": "Input changed Object.prototype",
  "payload-proof": "A custom payload took effect",
  "secret-leak": "A secret came back in a reply",
  crash: "The tool crashed",
  hang: "The tool did not answer in time",
  "internal-error": "A rejection is really a runtime fault inside the tool",
  "meaning-changed": "A value of the wrong type acted as a different value",
  "stdout-noise": "The server wrote something other than protocol messages to stdout",
  "malformed-result": "A reply breaks the protocol",
  "output-schema": "A reply breaks the tool's output schema",
  "accepted-invalid": "The tool accepted input that it should reject",
  ssrf: "The tool fetched a loopback address that it was given",
  "never-accepted": "No input succeeded, so the run proves little about the tool",
  "error-as-success": "A failure came back without isError",
  "stack-trace": "A reply holds a stack trace",
  "rejected-valid": "The tool's validator refuses input that its schema allows",
  "schema-problem": "A part of the schema is broken or could not be tested",
  tolerated: "The tool accepts a harmless kind of invalid input",
};

const FALLBACK_CHECKS = CHECK_NAMES.map((name) => ({ name, description: FALLBACK_DESCRIPTIONS[name] }));

/** A report's checks by name, the worst first. Users write checks, so all of their text is untrusted. */
export function checksOf({ checks = FALLBACK_CHECKS }: { checks?: CheckInfo[] }): Map<string, CheckInfo> {
  return new Map(checks.map((check) => [check.name, check]));
}

/** A finding that has no remedy of its own takes its check's. */
export function withRemedy(finding: Finding, checks: ReadonlyMap<string, CheckInfo>): Finding {
  return { ...finding, remedy: finding.remedy ?? checks.get(finding.check)?.remedy };
}
