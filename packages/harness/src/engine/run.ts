import { tmpdir } from "node:os";
import { type ServerInfo, secretValuesIn, type Target } from "@toolshape/core";
import { allChecks } from "../checks/custom.js";
import type { ExaminerParts } from "../examining/examiner.js";
import { createServerRefusals } from "../examining/server-refusals.js";
import { createExecutor } from "../execute/executor.js";
import { usingTarget } from "../execute/using-target.js";
import { createRedaction } from "../findings/redaction.js";
import { reproducer } from "../findings/reproduce.js";
import { createWriteUp, type WriteUp } from "../findings/write-up.js";
import type { TestOptions } from "../options.js";
import { openCanary } from "../probes/canary.js";
import { namedRoots } from "../probes/named-roots.js";
import { choosePayloads } from "../probes/payloads.js";
import { canaryParent } from "../probes/placement.js";
import { type Budget, createBudget } from "./budget.js";
import { createEvents, type Events } from "./events.js";

/** The code under test, once it has started. */
export type Started = { kind: "handler"; path: string } | ({ kind: "server"; local: boolean } & ServerInfo);

/** What a phase works with. A phase changes none of it, and hands on only the parts that are needed. */
export interface Run extends Readonly<ExaminerParts> {
  readonly started: Started;
  readonly options: TestOptions;
  readonly budget: Budget;
  readonly events: Events;
  readonly writeUp: WriteUp;
}

async function start(target: Target): Promise<Started> {
  if (target.kind === "handler") return { kind: "handler", path: target.path };
  return { kind: "server", local: target.local, ...(await target.start()) };
}

function wordsNaming(started: Started, { schemaPath = "schema.json" }: TestOptions): string[] {
  if (started.kind === "handler") return [schemaPath, started.path];
  const { url, command = [] } = started.identity;
  return url === undefined ? ["--", ...command] : ["--url", url];
}

/**
 * Starts the target and the canary, runs `work`, and leaves neither behind.
 * @param stale Whether the values in the inputs to come are from an earlier start of the server.
 */
export function withRun<T>(
  target: Target,
  options: TestOptions,
  work: (run: Run) => Promise<T>,
  { stale = false } = {},
): Promise<T> {
  const deadline = performance.now() + 1000 * (options.maxTime ?? Number.POSITIVE_INFINITY);
  return usingTarget(target, options.signal, async () => {
    const checks = allChecks(options.checks);
    // Loading the maker of random cases takes about as long as a server does to start.
    const [started] = await Promise.all([
      start(target),
      options.fuzz && import("@toolshape/generator/random"),
    ]);
    const identity = started.kind === "server" ? started.identity : undefined;
    const roots = namedRoots(identity?.command ?? [], target.kind === "server" ? target : undefined);
    const parent = canaryParent([...(identity?.command ?? []), ...roots.map(({ folder }) => folder)]);
    const payloads = choosePayloads(target, options, parent !== undefined);
    const examples = [options, ...Object.values(options.tools ?? {})].flatMap((each) => each.examples ?? []);
    const secrets = [...target.secrets, ...secretValuesIn(examples)];
    const canary = await openCanary(parent ?? tmpdir());
    const redaction = createRedaction(secrets, canary.conceal);
    const budget = createBudget(deadline, options.signal);
    const executor = createExecutor(target, { signal: budget.signal, stale, canary });
    const run: Run = {
      started,
      options,
      budget,
      checks,
      payloads,
      canary,
      rootNamedBy: roots[0]?.namedBy,
      redaction,
      secrets: target.secrets,
      protocolVersion: identity?.protocolVersion,
      executor,
      refusals: createServerRefusals(executor),
      events: createEvents(options, canary.conceal),
      writeUp: createWriteUp(redaction, reproducer(options, wordsNaming(started, options), secrets)),
    };
    try {
      // The target stops first, so that nothing writes to the canary while it is removed.
      return await usingTarget(target, budget.signal, () => work(run));
    } finally {
      budget.close();
      canary.close();
    }
  });
}
