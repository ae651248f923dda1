import { type Note, type RunReport, type ServerIdentity, type Target, ToolshapeError } from "@toolshape/core";
import { builtinCheck, infoOf } from "../checks/list.js";
import { assembleReport, type Heading } from "../findings/assemble.js";
import { definitionsOf } from "../findings/definitions.js";
import { EDITION } from "../findings/editions.js";
import { covers } from "../findings/ignore.js";
import type { Sighting } from "../findings/sighting.js";
import { hashOf } from "../hash.js";
import { handlerSchemas } from "../judging/handler-schemas.js";
import { policyFor } from "../judging/subject.js";
import type { TestOptions } from "../options.js";
import { NoToolTested } from "../phases/cases/nothing-tested.js";
import { choosePhases, PHASES } from "../phases/list.js";
import type { Phase, PhaseResult } from "../phases/phase.js";
import { checkOptions } from "./check-options.js";
import { type Run, withRun } from "./run.js";
import { seenInside } from "./seen-inside.js";

function maskedIdentity(identity: ServerIdentity, mask: (text: string) => string): ServerIdentity {
  const masked = Object.entries(identity).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.map(mask) : value && mask(value),
  ]);
  return Object.fromEntries(masked);
}

/** An error in the definitions is reported even if no tool can be called, for it may be the reason. */
async function runPhase(run: Run, phase: Phase, earlier: readonly PhaseResult[]): Promise<PhaseResult> {
  try {
    return await phase.run(run, earlier);
  } catch (error) {
    const isToReport = ({ finding }: Sighting): boolean =>
      finding.severity === "error" &&
      builtinCheck(finding.check)?.phase !== undefined &&
      !run.options.ignore?.some((rule) => covers(rule, finding));
    const hasError = earlier.some(({ sightings }) => sightings.some(isToReport));
    if (!(error instanceof NoToolTested && hasError)) throw error;
    const untested = { reason: "No tool was tested.", remedy: error.hint };
    return { sightings: [], notes: [], tools: error.tools, untested };
  }
}

/** Runs the chosen phases that apply, in order. */
async function runPhases(run: Run, chosen: readonly Phase[]): Promise<PhaseResult[]> {
  const applicable = PHASES.filter((phase) => phase.skipReason(run) === undefined);
  if (!chosen.some((phase) => applicable.includes(phase))) {
    const reasons = chosen.map((phase) => `${phase.name} does not apply, since ${phase.skipReason(run)}`);
    const hint = `Add ${applicable.map(({ name }) => name).join(" or ")} to --phases.`;
    throw new ToolshapeError("nothing-tested", `No phase can run: ${reasons.join("; ")}.`, hint);
  }
  const seen: PhaseResult[] = [];
  for (const phase of applicable) {
    const notes: Note[] = [{ message: `The ${phase.name} phase was left out by --phases.` }];
    seen.push(chosen.includes(phase) ? await runPhase(run, phase, seen) : { sightings: [], notes });
  }
  for (const phase of applicable)
    if (phase.finish && chosen.includes(phase)) seen.push(await phase.finish(run, chosen.length === 1));
  return seen;
}

export function headingOf(
  { started, options, redaction, checks }: Run,
  phases: readonly Phase[],
): Omit<Heading, "durationMs"> {
  const { fuzz, signal } = options;
  const isNarrowed = phases.length < PHASES.length;
  const scope = isNarrowed ? { ...options.scope, phases: phases.map(({ name }) => name) } : options.scope;
  return {
    ...(started.kind === "handler"
      ? { schema: options.schemaPath, handler: started.path }
      : { server: maskedIdentity(started.identity, redaction.mask) }),
    edition: EDITION,
    policy: policyFor(started.kind, options),
    ...(options.sandbox && { sandbox: true }),
    ...(options.instrument === false && { uninstrumented: true }),
    ...(options.clients?.length && { clients: [...options.clients] }),
    ...(fuzz && { fuzz }),
    ...(scope && { scope }),
    ...(signal?.aborted && { interrupted: true }),
    checks: checks.map(infoOf),
    definitions: definitionsOf(
      started.kind === "server" ? started.tools : [handlerSchemas(options)],
      redaction,
    ),
  };
}

/** Starts the target, runs the phases on it, and stops it. Throws a ToolshapeError if nothing could be tested. */
export async function runOnce(target: Target, options: TestOptions = {}): Promise<RunReport> {
  const startedAt = performance.now();
  checkOptions(options);
  const phases = choosePhases(options.phases ?? options.scope?.phases);
  return withRun(target, options, async (run) => {
    const { started } = run;
    const listed = started.kind === "server" ? started.tools.map(({ name }) => name) : undefined;
    if (listed) run.events.listed(listed);
    const seen = await runPhases(run, phases);
    const inside = await seenInside(
      run,
      seen.some(({ results }) => results?.length),
    );

    const protocol = seen.find((phase) => phase.protocol)?.protocol;
    const heading: Heading = {
      ...headingOf(run, phases),
      ...(protocol && { protocol }),
      ...(seen.some(({ outOfTime }) => outOfTime) && { outOfTime: true }),
      ...(inside.coverage && { coverage: inside.coverage }),
      durationMs: Math.round(performance.now() - startedAt),
    };
    return assembleReport(
      heading,
      seen.flatMap(({ results = [] }) => results),
      {
        tested: seen.flatMap(({ tested = [] }) => tested),
        tools:
          seen.find(({ tools }) => tools)?.tools ??
          listed?.map((name) => ({ name, skipped: "no phase that calls tools was chosen by --phases" })),
        entered: seen.flatMap(({ entered = [] }) => entered),
        pairs: seen.find(({ pairs }) => pairs)?.pairs,
        outage: seen.find(({ outage }) => outage !== undefined)?.outage,
        untested: seen.find(({ untested }) => untested)?.untested,
        sightings: seen.flatMap(({ sightings }) => sightings),
        notes: [...seen.flatMap(({ notes }) => notes), ...inside.notes],
        ignore: options.ignore ?? [],
        payloads: hashOf(JSON.stringify([...run.payloads.all.keys()])),
      },
    );
  });
}
