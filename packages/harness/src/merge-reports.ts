import { canonicalJson, type Json, type RunReport, type ToolReport, ToolshapeError } from "@toolshape/core";
import { mergeCoverage } from "@toolshape/instrument";
import { assembleReport, type Observations, type ShardReport } from "./findings/assemble.js";

const HOW_TO_SHARD =
  "Pass one report for each shard of one run, as written by `toolshape run --shard i/n --report <file>`.";

function refuse(message: string, hint = HOW_TO_SHARD): never {
  throw new ToolshapeError("bad-report", message, hint);
}

/** What all shards of one run agree on. Paths and ports may differ from machine to machine. */
function settingsOf({
  server,
  policy,
  fuzz,
  scope,
  checks,
  clients,
  observations,
}: ShardReport): Record<string, Json> {
  return {
    server: `${server?.name} ${server?.version}`,
    "--policy": policy,
    "packs or probes": observations?.payloads ?? null,
    "--check": checks?.map(({ name }) => name) ?? null,
    "--client": clients?.toSorted() ?? null,
    "--phases": scope?.phases ?? null,
    "--fuzz or --seed": fuzz ?? null,
    "number of shards": scope?.shard?.count ?? null,
    "--tool, --skip-tool or --case": [scope?.tools ?? [], scope?.skipTools ?? [], scope?.cases ?? []],
    "tools or schemas": observations?.tested.map((tool) => canonicalJson({ ...tool })).sort() ?? null,
  };
}

function checkWhole(shards: readonly ShardReport[], first: ShardReport): void {
  for (const [setting, value] of Object.entries(settingsOf(first))) {
    const differs = shards.some(
      (shard) => canonicalJson(settingsOf(shard)[setting] ?? null) !== canonicalJson(value),
    );
    if (differs) refuse(`The reports are not of one run: they differ in their ${setting}.`);
  }
  const count = first.scope?.shard?.count ?? 0;
  const indexes = shards.map(({ scope }) => scope?.shard?.index);
  const repeated = indexes.find((index, at) => indexes.indexOf(index) !== at);
  if (repeated !== undefined) refuse(`Shard ${repeated}/${count} is given twice.`);
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter(
    (index) => !indexes.includes(index),
  );
  if (missing.length > 0)
    refuse(`The report of shard ${missing.map((index) => `${index}/${count}`).join(", ")} is missing.`);
  const cut = shards.find(({ interrupted }) => interrupted);
  if (cut) refuse(`Shard ${cut.scope?.shard?.index}/${count} was interrupted.`, "Run that shard again.");
}

function testedTool(name: string, shards: readonly RunReport[]): ToolReport {
  const parts = shards.flatMap(({ tools = [] }) => tools.filter((tool) => tool.name === name));
  const unsent = parts.reduce((sum, part) => sum + (part.unsent ?? 0), 0);
  return {
    name,
    ...(unsent > 0 && { unsent }),
    ...(parts.some(({ standInOnly }) => standInOnly) && { standInOnly: true }),
  };
}

function joinedDeterminism(shards: readonly RunReport[]): Pick<RunReport, "determinism"> {
  const parts = shards.flatMap(({ determinism }) => determinism ?? []);
  if (parts.length < shards.length) return {};
  const sum = (count: "compared" | "skipped" | "ignored" | "unlisted"): number =>
    parts.reduce((total, part) => total + (part[count] ?? 0), 0);
  const weakest = (["nondeterministic", "consistentWithoutReset"] as const).find((each) =>
    parts.some(({ conclusion }) => conclusion === each),
  );
  return {
    determinism: {
      compared: sum("compared"),
      skipped: sum("skipped"),
      ...(sum("ignored") > 0 && { ignored: sum("ignored") }),
      ...(sum("unlisted") > 0 && { unlisted: sum("unlisted") }),
      differences: parts.flatMap(({ differences }) => differences),
      conclusion: weakest ?? "deterministic",
    },
  };
}

/** Joins the reports of all shards of a run into the report of the whole run. */
export function mergeReports(reports: readonly RunReport[]): RunReport {
  const shards: ShardReport[] = reports.toSorted(
    (a, b) => (a.scope?.shard?.index ?? 0) - (b.scope?.shard?.index ?? 0),
  );
  const seen = shards.map(
    ({ observations }): Observations => observations ?? refuse("One of the reports is not of a shard."),
  );
  const [first = refuse("There is no report to merge.")] = shards;
  checkWhole(shards, first);

  const { schema, handler, server, edition, policy, fuzz, checks, definitions } = first;
  const { sandbox, uninstrumented, clients, protocol } = first;
  const { shard: _, ...scope } = first.scope ?? {};
  const durationMs = shards.reduce((sum, shard) => sum + shard.durationMs, 0);
  const coverages = shards.flatMap(({ coverage }) => coverage ?? []);
  const heading = {
    ...(server ? { server } : { schema, handler }),
    ...(edition !== undefined && { edition }),
    policy,
    ...(sandbox && { sandbox }),
    ...(uninstrumented && { uninstrumented }),
    ...(clients && { clients }),
    ...(protocol && { protocol }),
    ...(fuzz && { fuzz }),
    ...(Object.keys(scope).length > 0 && { scope }),
    ...(shards.some(({ outOfTime }) => outOfTime) && { outOfTime: true as const }),
    ...(coverages.length > 0 && { coverage: mergeCoverage(coverages, shards.length) }),
    durationMs,
    checks,
    definitions,
  };
  const results = shards.flatMap((shard) => shard.results);
  const tested = new Set(results.map(({ toolName }) => toolName));
  const report = assembleReport(heading, results, {
    tested: seen[0]?.tested ?? [],
    tools: seen[0]?.tools?.map((tool) => (tested.has(tool.name) ? testedTool(tool.name, shards) : tool)),
    entered: seen.flatMap(({ entered = [] }) => entered),
    pairs: seen.find(({ pairs }) => pairs)?.pairs,
    outage: seen.find(({ outage }) => outage !== undefined)?.outage,
    untested: seen[0]?.untested,
    sightings: seen.flatMap(({ sightings }) => sightings),
    notes: seen.flatMap(({ notes }) => notes),
    ignore: seen[0]?.ignore ?? [],
  });
  const sessionMisses = [...new Set(shards.flatMap((shard) => shard.sessionMisses ?? []))];
  return { ...report, ...joinedDeterminism(shards), ...(sessionMisses.length > 0 && { sessionMisses }) };
}
