import type { Quoting, Raised } from "../checks/check.js";
import { passageWith } from "../judging/reply.js";
import type { Trial } from "../judging/trial.js";
import type { ProbedCheck } from "./probe.js";

/** A fault with `message` for each effect in a trial that proves `check`. */
export function provedBy(
  check: ProbedCheck,
  message: string,
  { trace, reply }: Trial,
  { quote }: Quoting,
): Raised[] | undefined {
  if (trace.effects.length === 0) return undefined;
  return trace.effects
    .filter((effect) => effect.check === check)
    .map(({ what, shown }) => ({
      message,
      evidence: shown === undefined ? what : `${what}: ${quote(passageWith(reply, shown), shown)}`,
    }));
}
