import {
  type Assertion,
  abbreviate,
  abbreviateText,
  type Diagnostic,
  type FindingOperation,
  type Json,
  type JsonObject,
  MASK,
  maskSecrets,
  maskText,
  type SuiteCase,
  type SuiteCaseResult,
} from "@toolshape/core";
import type { Failure } from "./failure.js";
import { maskSchema } from "./mask-schema.js";

const LONGEST_MESSAGE = 500;
const LONGEST_STDERR = 16_000;

type Secrets = readonly string[];

function printableAssertion(assertion: Assertion, secrets: Secrets): Assertion {
  if ("schema" in assertion)
    return { ...assertion, schema: abbreviate(maskSchema(assertion.schema, secrets)) };
  return "tool" in assertion ? { ...assertion, tool: maskText(assertion.tool, secrets) } : assertion;
}

function printableOperation(operation: SuiteCase["operation"], secrets: Secrets): SuiteCase["operation"] {
  if (operation.type === "listTools") return operation;
  // It comes from a report, which has cut its long values already.
  if (operation.type === "replayFinding")
    return maskSecrets(operation as unknown as Json, secrets) as unknown as FindingOperation;
  const input = abbreviate(maskSecrets(operation.input, secrets)) as JsonObject;
  return { ...operation, tool: maskText(operation.tool, secrets), input };
}

function printableFailure(
  { message, path, expected, actual, secret }: Failure,
  secrets: Secrets,
): Diagnostic {
  const text = (raw: string): string => abbreviateText(maskText(raw, secrets), LONGEST_MESSAGE);
  return {
    message: text(message),
    ...(path !== undefined && { path: text(path) }),
    ...(expected !== undefined && { expected: abbreviate(maskSchema(expected, secrets, secret)) }),
    ...(actual !== undefined && { actual: secret ? MASK : abbreviate(maskSecrets(actual, secrets)) }),
  };
}

/** The last lines tell most, so stderr loses its start. */
function tail(text: string): string {
  return text.length > LONGEST_STDERR ? `…${text.slice(-LONGEST_STDERR).replace(/^\p{Cs}/u, "")}` : text;
}

/** A case's result as a report may show it: masked, then shortened. */
export function printable(result: SuiteCaseResult, secrets: Secrets): SuiteCaseResult {
  const { spec, status, diagnostic, stderr } = result;
  const assertions = result.assertions.map((one) => ({
    spec: printableAssertion(one.spec, secrets),
    status: one.status,
    ...(one.diagnostic && { diagnostic: printableFailure(one.diagnostic, secrets) }),
  }));
  return {
    spec: {
      ...spec,
      id: maskText(spec.id, secrets),
      name: maskText(spec.name, secrets),
      operation: printableOperation(spec.operation, secrets),
      assertions: assertions.map((one) => one.spec),
    },
    status,
    assertions,
    ...(diagnostic && { diagnostic: printableFailure(diagnostic, secrets) }),
    ...(stderr && { stderr: tail(maskText(stderr, secrets)) }),
  };
}
