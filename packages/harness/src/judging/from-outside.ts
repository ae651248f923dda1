// Finds an internal error without seeing inside the tool.
import type { CheckContext, Raised } from "../checks/check.js";
import {
  BAD_PATTERN,
  BARE_KEY_ERROR,
  BARE_SERVER_ERROR,
  FIRST_BARE_PYTHON_FAULTS,
  UNDECODABLE,
} from "../wording/runtime-faults.js";
import { FAILURE_PREFIX, HIDDEN_EXCEPTION } from "../wording/sdk.js";
import { TAKES_PATTERNS } from "../wording/topics.js";
import { accidentIn, type Failure, failureIn } from "./accident.js";
import { engineErrorOnListedValue } from "./listed-value.js";
import { operationOf } from "./operation.js";
import { parserErrorIn, withOtherBrokenJson } from "./parser-error.js";
import { faultInJson, runtimeFaultIn } from "./runtime-fault.js";
import type { Subject } from "./subject.js";
import { succeeded, type Trial } from "./trial.js";

export const FAILS_INSIDE = " makes the tool fail inside: ";
const MOST_CONTROLS = 4;

/** Text that is compiled as a pattern, where nothing tells the caller so, lacks its escaping. */
function unescapedPatternIn(text: string, { name, description, inputSchema }: Subject): string | undefined {
  if (!BAD_PATTERN.test(text)) return undefined;
  const documentation = `${name} ${description} ${JSON.stringify(inputSchema)}`;
  return TAKES_PATTERNS.test(documentation) ? undefined : "Invalid regular expression";
}

/** Bytes that the caller sent may be refused so. Here the same text in another file has worked. */
export function undecodableFileIn(text: string, { testCase }: Trial): string | undefined {
  return testCase.origin === "awkward-file" ? UNDECODABLE.exec(text)?.[0] : undefined;
}

/** A tool that parses its input words the error anew for other broken JSON. One that does not, fails alike or works. */
async function parsesSomethingElse(
  line: string,
  { input = {} }: Trial,
  { subject, control }: CheckContext,
): Promise<boolean> {
  const controls = withOtherBrokenJson(input).filter((each) => subject.violationsOf(each).length === 0);
  if (controls.length === 0 || controls.length > MOST_CONTROLS || subject.destroysForReal) return false;
  for (const each of controls) {
    const reply = await control(each);
    const again = parserErrorIn(failureIn(reply).text, each);
    if (again === undefined ? reply.status !== "accepted" : again !== line) return false;
  }
  return true;
}

/** A proxy may answer one request in a thousand with a 500, whatever it holds. */
async function failsAgain({ input = {} }: Trial, { control }: CheckContext): Promise<boolean> {
  return BARE_SERVER_ERROR.test((await control(input)).text);
}

/** The first edition read only the reply's own words. */
function showedInFirstEdition({ reply: { text }, input }: Trial): boolean {
  const others = [BAD_PATTERN, BARE_SERVER_ERROR, FIRST_BARE_PYTHON_FAULTS];
  return runtimeFaultIn(text, input) !== undefined || others.some((wording) => wording.test(text));
}

export function faultOf(
  line: string,
  { text, exception }: Failure,
  trial: Trial,
  { quote, signatureOf }: CheckContext,
): Raised {
  const { testCase, input, outcome } = trial;
  const validity = testCase.schemaValid ? "Valid" : "Invalid";
  const what = input === undefined ? "A call with no arguments" : `${validity} input`;
  const words = faultInJson(text, input) ?? line;
  const shown =
    exception && !words.includes(exception.name)
      ? `${exception.name}: ${words.replace(FAILURE_PREFIX, "")}`
      : words.replace(BARE_KEY_ERROR, "$1KeyError $2");
  const place = outcome.kind === "threw" ? outcome.place : exception?.place && quote(exception.place);
  // Two tools may make the same slip in two lines, so errors are shared only where the line is known.
  const shared = place ?? (testCase.schemaValid ? undefined : signatureOf(operationOf(line)));
  return {
    severity: testCase.schemaValid ? "error" : "warning",
    message: `${what}${FAILS_INSIDE}${quote(shown)}`,
    evidence: quote(text, line),
    cause: signatureOf(line),
    causeText: line,
    sharedCause: input === undefined ? "no arguments" : shared,
    place,
    ...(!showedInFirstEdition(trial) && { since: 2 }),
  };
}

function hiddenFaultOf({ text }: Failure, { quote }: CheckContext): Raised {
  return {
    severity: "warning",
    message: "Valid input ends in an exception that the server's framework hides",
    evidence: quote(text),
    cause: "hidden",
    sharedCause: "hidden",
    remedy: "Run the server over stdio with its logging on, so that toolshape can read the traceback.",
  };
}

/** The line of a failure whose words show an accident. */
export function wordedAccidentIn(
  failure: Failure,
  trial: Trial,
  { subject, plain, protocolVersion }: CheckContext,
): string | undefined {
  return (
    accidentIn(failure, trial.input, protocolVersion) ??
    unescapedPatternIn(failure.text, subject) ??
    undecodableFileIn(failure.text, trial) ??
    engineErrorOnListedValue(failure.text, trial, plain)
  );
}

/** By the reply, by stderr and by controls. */
export function fromOutside(
  failure: Failure,
  trial: Trial,
  context: CheckContext,
): Raised | undefined | Promise<Raised | undefined> {
  const { testCase, input, outcome } = trial;
  const { text } = failure;
  const line = wordedAccidentIn(failure, trial, context);
  if (line !== undefined) return faultOf(line, failure, trial, context);

  const raiseIf = async (isShown: Promise<boolean>, suspect: string): Promise<Raised | undefined> =>
    (await isShown) ? faultOf(suspect, failure, trial, context) : undefined;
  const parserError = failure.exception?.raisedBy === "server" ? undefined : parserErrorIn(text, input);
  if (parserError !== undefined)
    return raiseIf(parsesSomethingElse(parserError, trial, context), parserError);
  if (!succeeded(context.plain)) return undefined;
  const status = outcome.kind === "protocol-error" ? BARE_SERVER_ERROR.exec(text)?.[0] : undefined;
  if (status !== undefined) return raiseIf(failsAgain(trial, context), status);
  return testCase.category !== "invalid" && HIDDEN_EXCEPTION.test(text)
    ? hiddenFaultOf(failure, context)
    : undefined;
}
