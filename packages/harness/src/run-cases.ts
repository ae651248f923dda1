import { type Case, type Category, type Json, ToolshapeError, type Verdict } from "@toolshape/core";
import { createHandlerTarget } from "@toolshape/isolate";
import { createExecutor } from "./execute/executor.js";
import { runLoop } from "./execute/loop.js";
import { outcomeOf } from "./execute/scenario.js";
import { usingTarget } from "./execute/using-target.js";
import { createRedaction } from "./findings/redaction.js";
import { classify } from "./judging/classify.js";
import { isRejection, textOf } from "./judging/reply.js";

export interface RunCasesOptions {
  /** The deadline for each case. Default: 2,000. */
  timeoutMs?: number;
  /** How many cases may run at once. Default: chosen to suit the machine. */
  workers?: number;
  /** Gives each case a new worker, for handlers that keep state. Default: false. */
  fresh?: boolean;
  /** Variables to pass to the handler, which otherwise gets none whose name looks secret. */
  env?: Record<string, string>;
}

const CATEGORIES: readonly Category[] = ["valid", "boundary", "invalid"];

function checkArguments(cases: readonly Partial<Case>[], timeoutMs: number): void {
  if (!(Number.isFinite(timeoutMs) && timeoutMs > 0)) {
    throw new ToolshapeError(
      "usage",
      `timeoutMs must be a number above 0, not ${timeoutMs}.`,
      "Give it in milliseconds, such as 2000.",
    );
  }
  const broken = Array.isArray(cases)
    ? cases.findIndex((each) => !CATEGORIES.includes(each?.category))
    : undefined;
  if (broken === -1) return;
  throw new ToolshapeError(
    "usage",
    broken === undefined
      ? "cases must be an array."
      : `cases[${broken}] has no category of ${CATEGORIES.join(", ")}.`,
    "Pass what generateCases returns, or objects with a name, a category and a value.",
  );
}

/** Calls the handler module with each case's value. Gives each case with its classification, in order. */
export async function runCases<T extends { name: string; category: Category; value?: Json }>(
  handlerPath: string,
  cases: readonly T[],
  { timeoutMs = 2000, ...isolation }: RunCasesOptions = {},
): Promise<(T & Verdict)[]> {
  checkArguments(cases, timeoutMs);
  const target = createHandlerTarget(handlerPath, isolation);
  const { run, capacity } = createExecutor(target);
  const { quote } = createRedaction(target.secrets);
  const results = new Array<T & Verdict>(cases.length);
  await usingTarget(target, undefined, () =>
    runLoop(
      cases,
      capacity,
      () => false,
      async (testCase, index) => {
        const steps = [{ call: { kind: "tool", input: testCase.value, timeoutMs } }] as const;
        const outcome = outcomeOf(await run({ origin: { purpose: "suite" }, steps, confirmsFailure: true }));
        const classification = classify(outcome, testCase.category !== "invalid");
        const wasAccepted = outcome.kind === "returned" && !isRejection(outcome);
        results[index] = wasAccepted
          ? { ...testCase, classification }
          : { ...testCase, classification, detail: quote(textOf(outcome)) };
      },
    ),
  );
  return results;
}
