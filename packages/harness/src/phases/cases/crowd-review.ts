import type { Examined } from "../../examining/examiner.js";
import { fingerprintOf } from "../../findings/identity.js";
import { isEcho } from "../../judging/runtime-fault.js";
import { signatureOf } from "../../judging/signature.js";
import { isTurnedAway, type Trial } from "../../judging/trial.js";
import { RATE_LIMIT } from "../../wording/refusals.js";
import { hidesFailure } from "../../wording/sdk.js";

/** Knows what one tool has done when called alone, and so which replies in a crowd need no second look. */
export interface CrowdReview {
  sawAlone(examined: Examined): void;
  /** False for a fault or a refusal that the crowd itself may have caused, such as "busy, try again". */
  isTrusted(examined: Examined): boolean;
}

const LONGEST_NOTICE = 500;
const GIST_LENGTH = 30;

export function showsRateLimit({ outcome, reply, input }: Trial): boolean {
  if (outcome.rateLimited) return true;
  const words = reply.text.length <= LONGEST_NOTICE ? RATE_LIMIT.exec(reply.text)?.[0] : undefined;
  return words !== undefined && !isEcho(words, input);
}

/** Both ends of a refusal, since an echo of the input usually stands in its middle. */
function gistOf({ reply, input }: Trial): string {
  const signature = signatureOf(reply.text.slice(0, LONGEST_NOTICE), input).replace(/\P{L}+/gu, "");
  return `${signature.slice(0, GIST_LENGTH)} ${signature.slice(-GIST_LENGTH)}`;
}

/** Whether a case did the same in a crowd and alone. */
export function agree(inCrowd: Examined, alone: Examined): boolean {
  const faultsOf = ({ trial, faults }: Examined): string =>
    faults.map((fault) => fingerprintOf(fault, trial)).join();
  return (
    isTurnedAway(inCrowd.trial) === isTurnedAway(alone.trial) &&
    showsRateLimit(inCrowd.trial) === showsRateLimit(alone.trial) &&
    faultsOf(inCrowd) === faultsOf(alone)
  );
}

export function createCrowdReview(): CrowdReview {
  const confirmedFaults = new Set<string>();
  const confirmedRefusals = new Set<string>();
  /** For each refusal of an invalid input that is not confirmed, the first place that got it. */
  const firstPaths = new Map<string, string>();

  function isUsualRefusal(trial: Trial): boolean {
    const gist = gistOf(trial);
    if (confirmedRefusals.has(gist)) return true;
    // An invalid input is meant to be refused, but a validator does not say the same of two properties.
    const { path, schemaValid } = trial.testCase;
    if (!firstPaths.has(gist)) firstPaths.set(gist, path);
    return !schemaValid && firstPaths.get(gist) === path;
  }

  return {
    sawAlone({ trial, faults }) {
      for (const fault of faults) confirmedFaults.add(fingerprintOf(fault, trial));
      if (isTurnedAway(trial)) confirmedRefusals.add(gistOf(trial));
    },
    isTrusted({ trial, faults }) {
      if (faults.some((fault) => !confirmedFaults.has(fingerprintOf(fault, trial)))) return false;
      // What a server wrote to stderr may be about any call in flight.
      if ((faults.length > 0 || hidesFailure(trial.reply.text)) && trial.reply.stderr) return false;
      return !showsRateLimit(trial) && (!isTurnedAway(trial) || isUsualRefusal(trial));
    },
  };
}
