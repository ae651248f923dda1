import type { Trial } from "../judging/trial.js";
import { acceptedInvalid } from "./accepted-invalid.js";
import type { Check, CheckContext, Fault } from "./check.js";
import { crash } from "./crash.js";
import { errorAsSuccess } from "./error-as-success.js";
import { hang } from "./hang.js";
import { internalError } from "./internal-error.js";
import { malformedResult } from "./malformed-result.js";
import { meaningChanged } from "./meaning-changed.js";
import { outputSchema } from "./output-schema.js";
import { payloadProof } from "./payload-proof.js";
import { probeEffect } from "./probe-effect.js";
import { prototypePollution } from "./prototype-pollution.js";
import { rejectedExample } from "./rejected-example.js";
import { rejectedValid } from "./rejected-valid.js";
import { secretLeak } from "./secret-leak.js";
import { sqlInjection } from "./sql-injection.js";
import { stackTrace } from "./stack-trace.js";
import { stdoutNoise } from "./stdout-noise.js";
import { tolerated } from "./tolerated.js";

const CHECKS: readonly Check[] = [
  crash,
  hang,
  acceptedInvalid,
  tolerated,
  internalError,
  outputSchema,
  malformedResult,
  stdoutNoise,
  secretLeak,
  stackTrace,
  errorAsSuccess,
  rejectedValid,
  rejectedExample,
  probeEffect,
  prototypePollution,
  meaningChanged,
  sqlInjection,
  payloadProof,
];

/** Every fault that a trial shows. */
export async function examine(trial: Trial, context: CheckContext): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const check of CHECKS) {
    const verdict = check(trial, context);
    const fault = verdict instanceof Promise ? await verdict : verdict;
    if (fault) faults.push(fault);
  }
  return faults;
}
