import {
  type Note,
  type Pair,
  type Result,
  type RunReport,
  summarize,
  type ToolReport,
} from "@toolshape/core";
import { builtinCheck } from "../checks/list.js";
import type { IgnoreRule } from "../options.js";
import { consolidate } from "./consolidate.js";
import { type Constraint, reachOf } from "./reach.js";
import type { Sighting } from "./sighting.js";
import { verdictOf } from "./verdict.js";

export type Heading = Pick<
  RunReport,
  | "schema"
  | "handler"
  | "server"
  | "edition"
  | "policy"
  | "fuzz"
  | "scope"
  | "interrupted"
  | "outOfTime"
  | "sandbox"
  | "uninstrumented"
  | "clients"
  | "protocol"
  | "durationMs"
  | "checks"
  | "coverage"
  | "definitions"
>;

/** What a run has seen, before any of it is joined up. A shard's report keeps it, for merging. */
export interface Observations {
  /** In the order of testing. A handler is the one tool without a name. */
  tested: { toolName?: string; constraints: Constraint[] }[];
  /** The tools that accepted their plain input, which a narrowed run may have no result for. */
  entered?: string[];
  /** How the server stopped answering properly part way, if it did. */
  outage?: string;
  /** Why no tool could be tested, if none could. */
  untested?: RunReport["inconclusive"];
  /** A server's tools, in its own order. */
  tools?: ToolReport[];
  pairs?: Pair[];
  sightings: Sighting[];
  notes: Note[];
  ignore: readonly IgnoreRule[];
  /** A hash of the payloads' names, on which all shards must agree. */
  payloads?: string;
}

export type ShardReport = RunReport & { observations?: Observations };

const STAND_IN_ONLY =
  "Tested only against the stand-in upstream, which has no real answers. An input that led to a request got no verdict.";

function withoutPosition(result: Result): Result {
  if (result.position === undefined) return result;
  const { position: _, ...rest } = result;
  return rest;
}

function unusedRuleNote({ check, tool, path }: IgnoreRule): Note {
  const rule = [check, tool, path].filter((part) => part !== undefined).join(" ");
  return { message: `The ignore entry "${rule}" matches no finding; remove it from the config.` };
}

/** @param unordered Each tool's results in order, unless they have their `position`. */
export function assembleReport(
  { checks, coverage, definitions, ...heading }: Heading,
  unordered: readonly Result[],
  observations: Observations,
): ShardReport {
  const { tested, tools, ignore } = observations;
  const toolRanks = new Map(tested.map(({ toolName }, index) => [toolName, index]));
  const rankOf = (toolName: string | undefined): number => toolRanks.get(toolName) ?? -1;
  const results = unordered.toSorted(
    (a, b) => rankOf(a.toolName) - rankOf(b.toolName) || (a.position ?? 0) - (b.position ?? 0),
  );
  const byTool = new Map(tested.map(({ toolName }): [string | undefined, Result[]] => [toolName, []]));
  for (const result of results) byTool.get(result.toolName)?.push(result);
  const reaches = new Map(
    tested.map(({ toolName, constraints }) => [toolName, reachOf(constraints, byTool.get(toolName) ?? [])]),
  );
  const sightings = observations.sightings
    .filter(({ finding }) => builtinCheck(finding.check)?.holdsFor?.(reaches.get(finding.toolName)) ?? true)
    .sort((a, b) => rankOf(a.finding.toolName) - rankOf(b.finding.toolName) || a.position - b.position);
  const { findings, ignored, unusedRules } = consolidate(
    sightings,
    results,
    ignore,
    checks?.map(({ name }) => name),
  );
  const sawEverything = !heading.scope && !heading.interrupted && !heading.outOfTime;
  const standInNotes = (tools ?? []).flatMap(({ name, standInOnly }) =>
    standInOnly ? { toolName: name, message: STAND_IN_ONLY } : [],
  );
  const notes = new Map(
    [...observations.notes, ...standInNotes, ...(sawEverything ? unusedRules.map(unusedRuleNote) : [])].map(
      (note) => [JSON.stringify(note), note],
    ),
  );
  const entered = tested.flatMap(({ toolName }) =>
    toolName === undefined
      ? []
      : Boolean(reaches.get(toolName)?.validAccepted || observations.entered?.includes(toolName)),
  );
  const withReach = (tool: ToolReport): ToolReport => {
    const reach = reaches.get(tool.name);
    const isUnlisted = !reach?.validAccepted && observations.entered?.includes(tool.name);
    return { ...tool, reach, ...(isUnlisted && { enteredUnlisted: true }) };
  };
  const isShard = heading.scope?.shard !== undefined;
  return {
    tool: "toolshape",
    reportVersion: 1,
    generatedAt: new Date().toISOString(),
    ...heading,
    ...verdictOf({
      findings,
      results,
      entered,
      outage: observations.outage,
      metStandIn: standInNotes.length > 0,
    }),
    ...(observations.untested && { inconclusive: observations.untested }),
    summary: summarize(results),
    ...(tools
      ? { tools: tools.map((tool) => (tool.skipped === undefined ? withReach(tool) : tool)) }
      : { reach: reaches.get(undefined) }),
    ...(observations.pairs && { pairs: observations.pairs }),
    ...(coverage && { coverage }),
    ...(checks && { checks }),
    ...(definitions && { definitions }),
    results: isShard ? results : results.map(withoutPosition),
    findings,
    ...(ignored.length > 0 && { ignored }),
    notes: [...notes.values()].sort(
      (a, b) => rankOf(a.toolName) - rankOf(b.toolName) || (a.message < b.message ? -1 : 1),
    ),
    ...(isShard && { observations }),
  };
}
