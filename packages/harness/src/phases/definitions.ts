import type { Fault } from "../checks/check.js";
import type { Run } from "../engine/run.js";
import { faultsIn } from "../examining/faults.js";
import type { Sighting } from "../findings/sighting.js";
import type { Phase } from "./phase.js";

/** The faults in what a server says of itself. */
export async function definitionFaults({ started, checks, redaction }: Run): Promise<Fault[]> {
  if (started.kind === "handler") return [];
  const { identity, tools, noise } = started;
  return faultsIn(checks, (check) => check.onServer, { identity, tools, noise }, redaction);
}

/** The tool's name stays out of the command that reproduces the finding, for `--tool` would call it. */
function sightingOf({ writeUp }: Run, fault: Fault): Sighting {
  const sighting = writeUp.ofDefinition(fault);
  const { toolName } = fault;
  return toolName === undefined ? sighting : { ...sighting, finding: { ...sighting.finding, toolName } };
}

/** Reads a server's start and its list of tools, and calls nothing. */
export const definitions: Phase = {
  name: "definitions",
  skipReason: ({ started }) => (started.kind === "handler" ? "a handler has no list of tools" : undefined),

  async run(run) {
    const faults = await definitionFaults(run);
    for (const fault of faults) run.events.fault(fault, { toolName: fault.toolName });
    return { sightings: faults.map((fault) => sightingOf(run, fault)), notes: [] };
  },
};
