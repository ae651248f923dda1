import { isJsonObject, parsePointer } from "@toolshape/core";
import { bothEnds, runtimeFaultIn } from "../judging/runtime-fault.js";
import { saysBadInput, saysBadOutput, saysBadResult } from "../judging/sdk-wording.js";
import { succeeded, type Trial } from "../judging/trial.js";
import type { Check, CheckContext } from "./check.js";

// What zod, pydantic and JSON Schema validators say of rules that a schema could state. Custom rules are not here.
const STOCK_WORDING =
  /Too (?:small|big): expected|must contain (?:at least|at most|exactly) \d|Number must be (?:greater|less)|[Ee]xpected \w+, received|\bRequired\b|Invalid (?:enum value|option: expected|string: must)|Invalid (?:email|url|URL|uuid|UUID|datetime|ISO)|Unrecognized key|\[type=(?!value_error|assertion_error)|is a required property|is not of type/;
const ISSUE_LIST = /"code": ?"(?:invalid_\w+|too_small|too_big|unrecognized_keys)"/;

const VALIDATOR_LABEL =
  /^(?:MCP error -?\d+: |Error: )*(?:invalid (?:argument|param|input)|(?:input )?validation (?:error|failed))/i;
const DEMAND =
  /\b(?:must|should|too (?:long|short|large|small|big|many|few)|out of range|exceeds?|required|cannot be|may not|at (?:most|least))\b/i;
const LOOKUP = /not found|no such|not exist|unknown|must exist|denied|already/i;
const SYSTEM_ERROR = /\bE[A-Z\d]{4,}\b|\bErrno\b|Command failed|[Ff]ile ?name too long/;
// FastMCP parses text that looks like JSON, and then refuses what it has made of it.
const PARSED_BY_FASTMCP = /\[type=string_type/;
const DECLARED_EDGE = /^(?:min|max|exclusive|enum)/;
const INVALID_PARAMS = -32602;

/** Whether hand-written validation refuses just the part that this case changed, and by a rule of its own. */
function refusesChangedPart({ testCase, reply, outcome }: Trial, { subject, plain }: CheckContext): boolean {
  const segments = parsePointer(testCase.path);
  const property = segments.findLast((segment) => !/^\d+$/.test(segment));
  const text = bothEnds(reply.text);
  if (property === undefined || !succeeded(plain) || !DEMAND.test(text)) return false;
  if (LOOKUP.test(text) || SYSTEM_ERROR.test(text)) return false;
  const words = new Set(text.toLowerCase().split(/[^\p{L}\d_]+/u));
  const properties = isJsonObject(subject.inputSchema) ? subject.inputSchema.properties : undefined;
  const others = Object.keys(properties ?? {}).filter((name) => !segments.includes(name));
  if (!words.has(property.toLowerCase()) || others.some((name) => words.has(name.toLowerCase())))
    return false;
  const isLabelled =
    VALIDATOR_LABEL.test(text) || (outcome.kind === "protocol-error" && outcome.code === INVALID_PARAMS);
  return isLabelled || DECLARED_EDGE.test(testCase.keyword ?? "");
}

export const rejectedValid: Check = (trial, context) => {
  const { testCase, reply, input } = trial;
  if (reply.stance !== "rejected" || testCase.category === "invalid" || testCase.random) return undefined;
  const { text } = reply;
  if (saysBadOutput(text, context.subject.outputSchema) || saysBadResult(text)) return undefined;
  const isStock = (saysBadInput(text) || VALIDATOR_LABEL.test(text) ? STOCK_WORDING : ISSUE_LIST).test(
    bothEnds(text),
  );
  if ((!isStock && !refusesChangedPart(trial, context)) || runtimeFaultIn(text, input)) return undefined;
  return {
    check: "rejected-valid",
    severity: "warning",
    message: `The tool's validator refuses ${input === undefined ? "a call with no arguments" : "input"} that its schema allows`,
    evidence: context.quote(text),
    extent: "tool",
    cause: context.signatureOf(text.replace(/input_value=.*/g, "").replace(/"/g, "")),
    sharedCause: input === undefined ? "no arguments" : PARSED_BY_FASTMCP.exec(text)?.[0],
    remedy: "State the rule in the schema, so that a model can follow it, or loosen the validator.",
  };
};
