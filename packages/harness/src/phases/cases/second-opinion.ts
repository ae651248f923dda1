// Before a case is blamed or its refusal is counted, asks whether the input that worked before still does.
import type { Fault } from "../../checks/check.js";
import { builtinCheck } from "../../checks/list.js";
import type { Examined, Examiner } from "../../examining/examiner.js";
import { fingerprintOf } from "../../findings/identity.js";
import { succeeded, type Trial } from "../../judging/trial.js";
import { LOOKUP } from "../../wording/refusals.js";

export type Opinion =
  | { kind: "judged"; examined: Examined }
  /** The plain input now meets the same refusal or timeout. `positions` are of the cases that have met it so far. */
  | { kind: "outage"; reason: string; positions: readonly number[] }
  /** The plain input now shows the same fault, so earlier calls are its cause. */
  | { kind: "damaged"; control: Examined };

interface Tool {
  examiner: Examiner;
  plain(): Trial | undefined;
}

// The control is sent after this many equal refusals in a row, and again after each further stretch of them.
const FIRST_SUSPICION = 3;
const STRETCH = 40;
const UNAUTHORIZED = 401;
const FIRST_SERVER_ERROR = 500;

/** A redirect that never ends, or a gateway's error. No tool answers so. */
const isOfGateway = (status = 0): boolean =>
  (status >= 300 && status < 400) || (status >= 502 && status <= 504);

function mayFollowFromDamage({ check }: Fault): boolean {
  const { mayRestOnState, isFailure } = builtinCheck(check) ?? {};
  return Boolean(mayRestOnState ?? isFailure);
}

async function sendPlain(tool: Tool | undefined): Promise<Examined | undefined> {
  const plain = tool?.plain();
  if (!tool || !plain || !succeeded(plain)) return undefined;
  // Its own failure is confirmed, since it may be the first call after a restart, and slow for that alone.
  return tool.examiner.experiment(plain.testCase, plain, true);
}

/** Counts equal refusals in a row, and tells when they are many enough to be an outage. */
function watchRefusals(): (trial: Trial, position: number) => { positions: number[]; isSuspect: boolean } {
  const cleared = new Set<string>();
  let [text, positions] = ["", [] as number[]];
  return ({ reply }, position) => {
    if (reply.status !== "rejected" || reply.text !== text) [text, positions] = [reply.text, []];
    const length = positions.push(position);
    const isDue =
      length % STRETCH === FIRST_SUSPICION && (length > STRETCH || !cleared.has(text)) && !LOOKUP.test(text);
    if (isDue) cleared.add(text);
    return { positions, isSuspect: isDue };
  };
}

/** @param workingTool Stands in as the control where this tool has accepted nothing, and the transport refuses. */
export function createSecondOpinion(
  tool: Tool,
  workingTool?: () => Tool | undefined,
): (examined: Examined, position: number) => Promise<Opinion> {
  const countRefusal = watchRefusals();
  /** By fingerprint: the control's own trial if it showed the fault too, and undefined if it did not. */
  const controlled = new Map<string, Examined | undefined>();

  /** A server's error that does not come again was not the input's doing. */
  async function sendAgain(first: Examined): Promise<Examined> {
    const again = await tool.examiner.resend(first.trial, tool.plain());
    return again.trial.outcome.httpStatus === undefined ? again : first;
  }

  return async (examined, position) => {
    const { trial, faults } = examined;
    const { httpStatus } = trial.outcome;
    const { positions, isSuspect } = countRefusal(trial, position);
    const outage: Opinion = { kind: "outage", reason: trial.reply.text, positions };
    if (httpStatus === UNAUTHORIZED) return outage;
    // A crash or hang that has been traced to other calls has had its controls.
    const suspects = trial.trace.circumstance
      ? []
      : faults.filter(mayFollowFromDamage).map((fault) => fingerprintOf(fault, trial));
    const known = faults
      .map((fault) => controlled.get(fingerprintOf(fault, trial)))
      .find((control) => control !== undefined);
    if (known) return { kind: "damaged", control: known };
    const fresh = suspects.filter((fingerprint) => !controlled.has(fingerprint));
    // A tool that writes may rightly refuse the same input the second time.
    const mayBeOutage = isSuspect && tool.examiner.subject.role === "reads";
    if (httpStatus === undefined && !mayBeOutage && fresh.length === 0) return { kind: "judged", examined };

    const control =
      (await sendPlain(tool)) ?? (httpStatus === undefined ? undefined : await sendPlain(workingTool?.()));
    for (const fingerprint of fresh) controlled.set(fingerprint, undefined);
    if (!control) return isOfGateway(httpStatus) ? outage : { kind: "judged", examined };
    const { outcome, reply, trace } = control.trial;
    if (httpStatus !== undefined && outcome.httpStatus !== undefined) return outage;
    if (outcome.kind === "timed-out" && trial.outcome.kind === "timed-out") return outage;
    // A crash of its own may have another fingerprint, since that of a bare exit holds the property.
    const crashesToo = outcome.kind === "crashed" && trial.outcome.kind === "crashed" && !trace.circumstance;
    const shared = control.faults.filter(
      (fault) => crashesToo || fresh.includes(fingerprintOf(fault, control.trial)),
    );
    if (shared.length > 0) {
      const damaged = {
        trial: { ...control.trial, trace: { ...trace, circumstance: "needs-earlier-calls" as const } },
        faults: shared,
      };
      for (const fingerprint of fresh) controlled.set(fingerprint, damaged);
      return { kind: "damaged", control: damaged };
    }
    if (mayBeOutage && reply.status === "rejected" && reply.text === trial.reply.text) return outage;
    return {
      kind: "judged",
      examined: (httpStatus ?? 0) >= FIRST_SERVER_ERROR ? await sendAgain(examined) : examined,
    };
  };
}
