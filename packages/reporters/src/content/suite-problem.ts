import type {
  Assertion,
  Diagnostic,
  Json,
  SuiteCase,
  SuiteCaseResult,
  SuiteCaseStatus,
} from "@toolshape/core";
import { type Detail, detail, type Problem, type Room } from "./problem.js";
import { shorten, shortJson } from "./shorten.js";
import { storyText } from "./story.js";

export const STATUS_WORDS: Record<SuiteCaseStatus, string> = {
  passed: "passed",
  failed: "failed",
  timedOut: "timed out",
  cancelled: "cancelled",
  notRun: "not run",
};

/** Whether the case itself went wrong, rather than never being reached. */
export function wentWrong({ status }: SuiteCaseResult): boolean {
  return status !== "passed" && status !== "notRun";
}

/** A case's id, after its file where the report has several suites. */
export function labelOf({ file, spec }: SuiteCaseResult): string {
  return file === undefined ? spec.id : `${file}: ${spec.id}`;
}

export function inputOf({ operation }: SuiteCase): Json | undefined {
  if (operation.type === "replayFinding") return operation.finding.input ?? operation.results[0]?.value;
  return operation.type === "callTool" ? operation.input : undefined;
}

export function toolOf({ operation }: SuiteCase): string {
  if (operation.type === "replayFinding")
    return (
      operation.finding.toolName ??
      operation.results[0]?.toolName ??
      (operation.schema ? "handler" : "server")
    );
  return operation.type === "callTool" ? operation.tool : "tools/list";
}

function diagnosticDetails({ path, expected, actual }: Diagnostic, room: Room): Detail[] {
  return [
    ...detail("at", "value", path),
    ...detail("expected", "value", expected === undefined ? undefined : shortJson(expected, room.characters)),
    ...detail("received", "value", actual === undefined ? undefined : shortJson(actual, room.characters)),
  ];
}

function failureDetails(label: string, summary: string, diagnostic: Diagnostic, room: Room): Detail[] {
  return [
    ...detail(label, "prose", shorten(summary, room.characters * 2)),
    ...diagnosticDetails(diagnostic, room),
  ];
}

function assertionDetails(spec: Assertion, diagnostic: Diagnostic | undefined, room: Room): Detail[] {
  if (!diagnostic) return detail("assert", "value", shortJson(spec, room.characters));
  return failureDetails("assert", `${spec.type}: ${diagnostic.message}`, diagnostic, room);
}

/** The first reason why a case went wrong. */
export function causeOf({ diagnostic, assertions, status }: SuiteCaseResult): string {
  const failed = assertions.find((assertion) => assertion.status === "failed");
  return (diagnostic ?? failed?.diagnostic)?.message ?? STATUS_WORDS[status];
}

export function problemOfCase(result: SuiteCaseResult, room: Room): Problem {
  const { spec, diagnostic, assertions, stderr } = result;
  const input = inputOf(spec);
  const stderrLines = stderr?.trimEnd().split(/\r?\n/) ?? [];
  return {
    severity: "error",
    kind: STATUS_WORDS[result.status],
    subject: [labelOf(result), toolOf(spec)].map((part) => shorten(part, room.characters)),
    message: shorten(spec.name, room.characters),
    details: [
      ...(input === undefined ? [] : detail("input", "value", shortJson(input, room.characters))),
      ...(spec.operation.type === "replayFinding"
        ? detail("steps", "code", storyText(spec.operation.finding, room))
        : []),
      ...(diagnostic ? failureDetails("call", diagnostic.message, diagnostic, room) : []),
      ...assertions
        .filter(({ status }) => status === "failed")
        .flatMap((assertion) => assertionDetails(assertion.spec, assertion.diagnostic, room)),
      // The user chose how many lines to keep, so all are shown.
      ...detail("stderr", "output", stderrLines.map((line) => shorten(line, room.characters)).join("\n")),
    ],
  };
}
