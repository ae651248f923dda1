import type { Json, ValueSource } from "@toolshape/core";
import { runLoop } from "../calling/loop.js";
import { type Constraint, constraintsOf } from "../findings/reach.js";
import type { Subject } from "../judging/subject.js";
import { isTurnedAway, succeeded, type Trial } from "../judging/trial.js";
import { isNamedBy, type PlannedCase, planCases } from "../planning/plan-cases.js";
import { createOffers } from "../values/offers.js";
import type { PooledValue } from "../values/pool.js";
import { createLedger, type Ledger } from "./ledger.js";
import { hasEnded, type RunContext } from "./run-context.js";
import { createStopRules } from "./stop-rules.js";
import { isRefusal, neverAccepted, schemaProblems } from "./tool-faults.js";
import { createWorkbench, type Examined } from "./workbench.js";

/** The testing of one tool, with the values that are known when it begins. */
export interface ToolRun extends Pick<Ledger, "confirmations" | "results" | "sightings"> {
  toolName?: string;
  /** Whether the scope names any of its cases, in this shard or another. */
  isNamed: boolean;
  /** Whether replies have given values for this tool since it was planned. */
  hasBetterValues(): boolean;
  constraints: Constraint[];
  sources: readonly ValueSource[];
  /** The plainest valid input. */
  plainInput?: Json;
  /** Sends `plainInput`, the first time that it is called. */
  tryPlain(): Promise<Trial | undefined>;
  /** Sends other valid inputs, with no verdict, until one is accepted. */
  findWayIn(): Promise<Leads | undefined>;
  /** Sends the other cases, and cuts down the inputs of the findings. */
  finish(): Promise<void>;
}

/** What replies have taught about the inputs that get into a tool. */
export interface Leads {
  valuesFor?: (path: string) => PooledValue[];
  /** An input that the tool has accepted, and where its values came from. */
  wayIn?: { input: Json; sources: readonly ValueSource[] };
}

const PAUSE_AFTER_TOOL_MS = 5;
const MOST_VARIANTS_TRIED = 30;

/** What the reader should know of a trial that no finding says. */
function remarkOn({ outcome, testCase }: Trial, isPlain: boolean): string | undefined {
  if (outcome.onlyInSequence)
    return `${testCase.name} failed after earlier calls and not alone: ${outcome.onlyInSequence}`;
  if (outcome.kind === "unanswered") return `Some cases got no verdict: ${outcome.reason}.`;
  // A tool that is slow from its first call on is skipped, which says so already.
  if (outcome.kind !== "timed-out" || !outcome.progressing || isPlain) return undefined;
  return "Some cases got no verdict: the tool was still reporting progress at the deadline.";
}

export async function planToolRun(
  run: RunContext,
  subject: Subject,
  toolIndex = 0,
  { valuesFor, wayIn }: Leads = {},
): Promise<ToolRun> {
  const { options, caller, redaction } = run;
  const toolName = subject.name;
  const { suggest, sourcesIn, areOutdated } = createOffers(valuesFor);
  const { all, chosen, notes, heldBack } = await planCases({
    subject,
    options,
    packs: run.packs,
    toolIndex,
    suggest,
    wayIn: wayIn?.input,
  });
  const bench = createWorkbench(run, subject);
  bench.sources = [...new Set([...(wayIn?.sources ?? []), ...sourcesIn(all)])];
  const ledger = createLedger(run, bench);
  const note = (message: string): void =>
    void run.notes.push({ ...(toolName !== undefined && { toolName }), message });
  const stopRules = createStopRules(note);
  const plainCase = all[0]?.category === "invalid" ? undefined : all[0];
  const reportsPlain = chosen[0]?.position === 0;

  function observe({ trial }: Examined): void {
    if (hasEnded(run) || trial.isNoiseOnly) return;
    // A handler's workers absorb its hangs, and each of its cases is promised a result.
    if (toolName !== undefined) stopRules.observe(trial);
    if (trial.outcome.kind === "unanswered" && trial.reply.text.includes("HTTP 401"))
      run.refusal = trial.reply.text;
    const remark = remarkOn(trial, trial.testCase === plainCase);
    if (remark !== undefined) note(redaction.quote(remark));
  }

  async function send({ testCase, position }: PlannedCase, reported: boolean): Promise<Trial> {
    const take = (examined: Examined): void => {
      observe(examined);
      if (reported) ledger.record(position, examined);
    };
    const examined = await bench.attempt(testCase, {
      onRevised: take,
      atFaceValue: stopRules.hasHung(testCase),
    });
    take(examined);
    return examined.trial;
  }

  async function tryPlain(): Promise<Trial | undefined> {
    if (plainCase) bench.plain ??= await send({ testCase: plainCase, position: 0 }, reportsPlain);
    return bench.plain;
  }

  async function findWayIn(): Promise<Leads | undefined> {
    if (subject.examples.length > 0) return undefined;
    const variants = all.filter(({ category, random }) => category === "valid" && !random);
    for (const variant of variants.slice(1, MOST_VARIANTS_TRIED)) {
      const { trial } = await bench.attempt(variant, { atFaceValue: true });
      if (succeeded(trial)) return { valuesFor, wayIn: { input: variant.value, sources: bench.sources } };
      if (!isTurnedAway(trial)) break;
    }
    return undefined;
  }

  async function finish(): Promise<void> {
    options.onEvent?.({ type: "testing", toolName, cases: chosen.length });
    const plainSent = chosen.length > 0 ? tryPlain() : undefined;
    // The first call waits for a handler's worker to start, which is time enough to compile the validators.
    for (const formats of [true, false]) subject.violationsOf({}, { formats });
    const plain = await plainSent;
    const shouldStop = (): boolean => hasEnded(run);
    await runLoop(
      chosen.slice(plain && reportsPlain ? 1 : 0),
      caller.capacity,
      shouldStop,
      async (planned) => {
        if (stopRules.allows(planned.testCase)) await send(planned, true);
      },
    );
    await caller.settle(PAUSE_AFTER_TOOL_MS);
    await run.canary.sweep();
    await ledger.shrinkInputs();
    if (heldBack > 0)
      note(`${heldBack} case(s) with an empty name or a small id were not sent, since the tool deletes.`);
    if (!reportsPlain) return;
    for (const fault of schemaProblems(subject, notes, redaction.quote)) ledger.add(fault);
    if (plain && isRefusal(plain, subject)) {
      const input = redaction.input(plain.testCase.value);
      ledger.add(neverAccepted(subject, input, redaction.quote(plain.reply.text)), {
        input,
        cases: [plain.testCase.name],
      });
    }
  }

  const { confirmations, results, sightings } = ledger;
  const isNamed = all.some(({ name }) => isNamedBy(options.scope?.cases, toolName, name));
  return {
    toolName,
    isNamed,
    hasBetterValues: areOutdated,
    constraints: constraintsOf(all),
    sources: bench.sources,
    plainInput: plainCase?.value,
    tryPlain,
    findWayIn,
    finish,
    confirmations,
    results,
    sightings,
  };
}
