import type { Outcome, ServerTarget } from "@toolshape/core";
import { isFailure } from "../judging/classify.js";
import type { Answer } from "../judging/trial.js";
import type { Caller, Dispatch } from "./caller.js";
import { narrow, reproduce } from "./find-culprit.js";
import { type Sent, serverProcess } from "./server-process.js";

// Each search costs about ten restarts.
const MOST_CULPRITS_AT_ONCE = 3;

const toolOf = ({ call }: Dispatch): string | undefined => (call.kind === "tool" ? call.toolName : undefined);

/** After a crash or hang, restarts the server and finds the call that brings a fresh one down. */
export function serverCaller(target: ServerTarget, signal?: AbortSignal, { stale = false } = {}): Caller {
  const server = serverProcess(target, signal, stale);
  const toolsThatFailInSequence = new Set<string | undefined>();

  /** Blames each call of `suspects` that fails a fresh server. Tells whether there was one. */
  async function blameAmong(
    suspects: readonly Sent[],
    failedAt: number,
    blame: (dispatch: Dispatch, answer: Answer) => Promise<void>,
  ): Promise<boolean> {
    let found = 0;
    for (let rest = suspects; rest.length > 0 && found < MOST_CULPRITS_AT_ONCE; found++) {
      const whole = await reproduce(server, rest, failedAt);
      const { calls = [], outcome } = whole ? await narrow(server, whole, failedAt) : {};
      const culprit = calls.at(-1);
      if (!culprit || !outcome) break;
      await blame(culprit.dispatch, {
        outcome,
        circumstance: calls.length > 1 ? "needs-earlier-calls" : "after-reply",
      });
      if (calls.length > 1) toolsThatFailInSequence.add(toolOf(culprit.dispatch));
      // Calls that were answered before the first failure showed may each have had one coming.
      rest = calls.length > 1 ? [] : rest.slice(rest.indexOf(culprit) + 1);
    }
    return found > 0;
  }

  async function diagnose(dispatch: Dispatch, failure: Outcome): Promise<Answer> {
    const history = server.history();
    const failedAt = performance.now();
    if (history.length === 1) return { outcome: failure };
    const alone = await server.send(dispatch);
    if (isFailure(alone)) return { outcome: alone };
    if (alone.kind === "unanswered") return { outcome: failure, circumstance: "unconfirmed" };
    if (toolsThatFailInSequence.has(toolOf(dispatch)))
      return { outcome: failure, circumstance: "needs-earlier-calls" };

    let answer: Answer = { outcome: alone };
    const explained = await blameAmong(history, failedAt, async (culprit, blame) => {
      if (culprit === dispatch) answer = blame;
      else await culprit.onBlame?.(blame);
    });
    if (explained) return answer;
    // A death was seen, even if it does not repeat. One slow reply may be the machine's doing.
    if (failure.kind === "crashed") return { outcome: failure, circumstance: "unconfirmed" };
    return { outcome: { ...alone, onlyInSequence: "no reply in time, once" } };
  }

  function needsDiagnosis({ atFaceValue }: Dispatch, outcome: Outcome): boolean {
    if (outcome.kind === "timed-out") return !outcome.progressing && !atFaceValue;
    // Even a call that is taken at face value may have met the late crash of one that is not.
    return outcome.kind === "crashed" && server.history().some(({ dispatch }) => !dispatch.atFaceValue);
  }

  return {
    capacity: 1,
    async send(dispatch) {
      const outcome = await server.send(dispatch);
      return needsDiagnosis(dispatch, outcome) ? diagnose(dispatch, outcome) : { outcome };
    },
    async settle(waitMs) {
      const history = server.history();
      const last = history.at(-1)?.dispatch;
      if (!last) return;
      const outcome = await server.watch(waitMs);
      if (outcome.noise?.length) await last.onNoise?.(outcome.noise);
      if (!isFailure(outcome)) return;
      if (history.length === 1) return last.onBlame?.({ outcome, circumstance: "after-reply" });
      const explained = await blameAmong(history, performance.now(), async (culprit, blame) =>
        culprit.onBlame?.(blame),
      );
      if (!explained && outcome.kind === "crashed")
        await last.onBlame?.({ outcome, circumstance: "unconfirmed" });
    },
    refresh() {
      if (target.restartable) server.retire();
      return target.restartable;
    },
    lost: server.lost,
  };
}
