import { matchesWildcard, type Suite, secretValuesIn } from "@toolshape/core";
import { runCalls } from "@toolshape/harness";
import { judgeSuite, parseSuite, suiteCalls, traceSuite } from "@toolshape/suite";
import { limitOperands, refuseOperands } from "../arguments/operands.js";
import { readSettings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import { readDocument } from "../files/document.js";
import { conclude } from "../output/conclude.js";
import { checkOutputs } from "../output/publish.js";
import { runAsAsked } from "../running/repeat.js";
import { withServer } from "../running/session.js";
import type { Action } from "./action.js";

function narrowed(suite: Suite, patterns: readonly string[] | undefined): Suite {
  if (!patterns) return suite;
  const cases = suite.cases.filter(({ id }) => patterns.some((pattern) => matchesWildcard(pattern, id)));
  if (cases.length === 0)
    refuseUsage(
      `No case matches --case ${patterns.join(", ")}.`,
      `The suite's ids are: ${suite.cases.map(({ id }) => id).join(", ")}.`,
    );
  return { ...suite, cases };
}

export const test: Action = async (invocation, signal) => {
  limitOperands(invocation, 1);
  const { flags, operands, serverWords = [] } = invocation;
  const [suitePath = refuseOperands(invocation, "No suite file was given.")] = operands;
  const settings = await readSettings(invocation);
  if (flags.has("fail-on") && settings.failOn.has("regression")) {
    refuseUsage(
      "A suite has no baseline, so --fail-on regression has nothing to go by.",
      "Leave it out: any failed case fails the run.",
    );
  }
  const suite = narrowed(parseSuite(await readDocument(suitePath, "suite"), suitePath), flags.get("case"));
  const calls = suiteCalls(suite, { timeoutMs: flags.has("timeout") ? settings.timeout : undefined });
  checkOutputs(settings, [suitePath, ...serverWords]);

  const inputSecrets = secretValuesIn(
    suite.cases.flatMap(({ operation }) => ("input" in operation ? [operation.input] : [])),
  );
  return withServer(invocation, settings, inputSecrets, async ({ createTarget, finish }) => {
    const report = await runAsAsked(invocation, settings, signal, async () => {
      const target = createTarget();
      const secrets = [...target.secrets, ...inputSecrets];
      const { toolNames, observations } = await runCalls(target, calls, { signal });
      const judged = judgeSuite(suite, observations, { secrets, interrupted: signal.aborted });
      return { report: judged, trace: { ...traceSuite(suite, observations), toolNames }, secrets };
    });
    const sessionMisses = finish({
      complete: report.status !== "aborted",
      passed: report.status === "passed",
    });
    if (sessionMisses.length === 0) return conclude(report, settings, suitePath);
    return conclude(
      { ...report, status: report.status === "aborted" ? "aborted" : "failed", sessionMisses },
      settings,
      suitePath,
    );
  });
};
