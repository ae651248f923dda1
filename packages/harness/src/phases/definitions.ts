import type { ReplayableFinding, ServerInfo } from "@toolshape/core";
import { type LintResult, lintTools } from "@toolshape/lint";
import type { Fault } from "../checks/check.js";
import { builtinCheck } from "../checks/list.js";
import type { Run } from "../engine/run.js";
import { faultsIn } from "../examining/faults.js";
import type { Sighting } from "../findings/sighting.js";
import type { TestOptions } from "../options.js";
import type { Phase } from "./phase.js";
import { ORDER_FINGERPRINT, orderFaults, orderFaultsOnRestart } from "./tool-order.js";

export function lintServer({ identity, tools, listing }: ServerInfo, { clients }: TestOptions): LintResult {
  return lintTools(listing?.definitions ?? tools, { clients, protocolVersion: identity.protocolVersion });
}

async function listFaults({ started, options, checks, redaction }: Run): Promise<Fault[]> {
  if (started.kind === "handler") return [];
  const { identity, tools, listing, noise } = started;
  const context = { ...redaction, problems: lintServer(started, options).problems };
  return faultsIn(checks, (check) => check.onServer, { identity, tools, listing, noise }, context);
}

/** The faults among which a replayed `finding` of this phase would be, or why they cannot be had. */
export async function definitionFaults(run: Run, finding: ReplayableFinding): Promise<Fault[] | string> {
  return finding.fingerprint === ORDER_FINGERPRINT ? orderFaultsOnRestart(run) : listFaults(run);
}

function sightingsOf({ writeUp, events }: Run, faults: readonly Fault[]): Sighting[] {
  return faults.map((fault) => {
    const { check, toolName, sharedCause, cause } = fault;
    // A rule that many tools break is told of once.
    const isByRule = builtinCheck(check)?.listsEachPlace;
    events.fault(isByRule ? { ...fault, extent: "server", cause: sharedCause ?? cause } : fault, {
      toolName,
    });
    // The tool's name stays out of the command that reproduces the finding, for `--tool` would call it.
    const sighting = writeUp.ofDefinition(fault);
    return toolName === undefined ? sighting : { ...sighting, finding: { ...sighting.finding, toolName } };
  });
}

/** Reads a server's start and its list of tools, and calls nothing. */
export const definitions: Required<Phase> = {
  name: "definitions",
  skipReason: ({ started }) => (started.kind === "handler" ? "a handler has no list of tools" : undefined),

  run: async (run) => ({ sightings: sightingsOf(run, await listFaults(run)), notes: [] }),

  // A start may take seconds, and upsets a session, so beside other phases it goes by the starts that they made.
  async finish(run, isAlone) {
    const faults = await (isAlone ? orderFaultsOnRestart(run) : orderFaults(run));
    if (typeof faults !== "string") return { sightings: sightingsOf(run, faults), notes: [] };
    return {
      sightings: [],
      notes: [{ message: `The order of the tools was not compared, since ${faults}` }],
    };
  },
};
