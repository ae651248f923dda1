import type { RunReport, Target } from "@toolshape/core";
import { runOnce } from "./engine/run-once.js";
import { knownSecrets } from "./findings/known-secrets.js";
import { type Gated, type GateOptions, openGate } from "./gate/gate-report.js";
import { type SessionOptions, sessionMissesOf } from "./gate/session-misses.js";
import type { TestOptions as EngineOptions } from "./options.js";
import { comparedRun } from "./repeat/compared-run.js";
import { type RepeatOptions, repeatRun } from "./repeat/repeat.js";
import { usersInputs } from "./values/given-values.js";

export interface TestOptions extends EngineOptions, GateOptions, RepeatOptions, SessionOptions {}

/**
 * Generates cases for a handler or for each tool of a server, sends them, and reports what is wrong.
 * The target is stopped afterwards. Throws a ToolshapeError if nothing could be tested.
 */
export async function testTarget(target: Target, options: TestOptions = {}): Promise<Gated<RunReport>> {
  try {
    const applyGate = await openGate(options);
    const secrets = knownSecrets(target, usersInputs(options));
    const report = await repeatRun(target, { ...options, secrets }, async (isSecond) =>
      options.determinism
        ? comparedRun(target, options, isSecond)
        : { report: await runOnce(target, options), trace: { cases: [] } },
    );
    return await applyGate({ ...report, ...sessionMissesOf(options) });
  } catch (error) {
    // A run stops its target, but bad options or a failed reset come before any run.
    await target.stop();
    throw error;
  }
}
