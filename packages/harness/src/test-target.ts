import {
  type RunReport,
  type ServerIdentity,
  type ServerInfo,
  type Target,
  type ToolReport,
  ToolshapeError,
} from "@toolshape/core";
import { noiseFault } from "./checks/stdout-noise.js";
import { assembleReport, type Heading } from "./findings/assemble.js";
import { fingerprintOf, type Sighting } from "./findings/sighting.js";
import { hashOf } from "./hash.js";
import { handlerSubject, policyFor } from "./judging/subject.js";
import type { TestOptions } from "./options.js";
import { type RunContext, withRunContext } from "./running/run-context.js";
import { testServer } from "./running/server-run.js";
import { planToolRun, type ToolRun } from "./running/tool-run.js";

async function testHandler(run: RunContext): Promise<{ tools?: ToolReport[]; toolRuns: ToolRun[] }> {
  const toolRun = await planToolRun(run, handlerSubject(run.options));
  await toolRun.finish();
  return { toolRuns: toolRun.isNamed ? [toolRun] : [] };
}

function maskedIdentity(identity: ServerIdentity, mask: (text: string) => string): ServerIdentity {
  const masked = Object.entries(identity).map(([key, value]) => [
    key,
    Array.isArray(value) ? value.map(mask) : value && mask(value),
  ]);
  return Object.fromEntries(masked);
}

function startupNoise({ redaction, reproduce }: RunContext, { noise }: ServerInfo): Sighting[] {
  if (noise.length === 0) return [];
  const fault = noiseFault("while it starts", redaction.quote(noise.join("\n")));
  const { extent, ...finding } = { ...fault, path: "" };
  const fingerprint = fingerprintOf(fault, undefined, "");
  return [
    {
      finding: { ...finding, cases: [], reproduce: reproduce({}), fingerprint },
      extent,
      position: -1,
      unplaced: false,
    },
  ];
}

function nothingTested(
  { options, notes }: RunContext,
  tools: readonly ToolReport[] | undefined,
): ToolshapeError {
  const { cases } = options.scope ?? {};
  if (cases && (tools?.some(({ skipped }) => skipped?.includes("--case")) ?? true)) {
    return new ToolshapeError(
      "nothing-tested",
      `No case matches --case ${cases.join(", ")}.`,
      "--dry-run lists the names of a handler's cases, or of one --tool's.",
    );
  }
  if (tools?.length === 0) {
    return new ToolshapeError(
      "nothing-tested",
      "The server lists no tools.",
      "Check that it is the right server, and that it registers its tools at start-up.",
    );
  }
  const reasons = (tools ?? []).map(
    ({ name, skipped }) =>
      `\n  ${name}: ${[skipped, notes.find((note) => note.toolName === name)?.message].filter(Boolean).join(". ")}`,
  );
  return new ToolshapeError(
    "nothing-tested",
    `No tool was tested.${reasons.slice(0, 20).join("")}${reasons.length > 20 ? `\n  and ${reasons.length - 20} more` : ""}`,
    "Only tools that just read are called by default. Name others with --tool, or pass --all-tools, against data that you can afford to lose.",
  );
}

/**
 * Generates cases for a handler or for each tool of a server, sends them, and reports what is wrong.
 * The target is stopped afterwards. Throws a ToolshapeError if nothing could be tested.
 */
export function testTarget(target: Target, options: TestOptions = {}): Promise<RunReport> {
  const startedAt = performance.now();
  return withRunContext(target, options, async (run) => {
    const { server, notes } = run;
    const { fuzz, scope, signal, ignore = [] } = options;
    const { tools, toolRuns } = server ? await testServer(run, server) : await testHandler(run);
    const results = toolRuns.flatMap((toolRun) => toolRun.results());
    // A shard may have no part of a small run.
    if (results.length === 0 && !signal?.aborted && !(scope?.shard && toolRuns.length > 0))
      throw nothingTested(run, tools);

    const heading: Heading = {
      ...(target.kind === "handler"
        ? { schema: options.schemaPath, handler: target.path }
        : { server: server && maskedIdentity(server.identity, run.redaction.mask) }),
      policy: policyFor(target.kind, options),
      ...(fuzz && { fuzz }),
      ...(scope && { scope }),
      ...(signal?.aborted && { interrupted: true }),
      durationMs: Math.round(performance.now() - startedAt),
    };
    const report = assembleReport(heading, results, {
      tested: toolRuns.map(({ toolName, constraints }) => ({
        ...(toolName !== undefined && { toolName }),
        constraints,
      })),
      tools,
      sightings: [
        ...(server ? startupNoise(run, server) : []),
        ...toolRuns.flatMap((toolRun) => toolRun.sightings()),
      ],
      notes,
      ignore,
      payloads: hashOf(JSON.stringify([...run.payloads.keys()])),
    });
    // A run that was shut out part way may have found faults, but cannot pass.
    if (report.pass && run.refusal !== undefined)
      throw new ToolshapeError(
        "nothing-tested",
        `The run could not finish: ${run.refusal}.`,
        "Use credentials that last for the whole run.",
      );
    return report;
  });
}
