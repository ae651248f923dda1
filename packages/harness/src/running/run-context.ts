import { tmpdir } from "node:os";
import { builtinPacks, payloadsOf } from "@toolshape/adversarial";
import {
  type Note,
  type Pack,
  type ServerIdentity,
  type ServerInfo,
  secretValuesIn,
  type Target,
} from "@toolshape/core";
import { type Caller, handlerCaller } from "../calling/caller.js";
import { serverCaller } from "../calling/server-caller.js";
import { usingTarget } from "../calling/using-target.js";
import { type Canary, openCanary } from "../canary/canary.js";
import { canaryParent } from "../canary/placement.js";
import { needsCanary, type Probe } from "../canary/probe.js";
import { packOf, probesFor } from "../canary/probes.js";
import { createRedaction, type Redaction } from "../findings/redaction.js";
import { type Rerun, reproducer } from "../findings/reproduce.js";
import type { TestOptions } from "../options.js";

/** What all tools of one run share. */
export interface RunContext {
  target: Target;
  options: TestOptions;
  /** Absent for a handler. */
  server?: ServerInfo;
  caller: Caller;
  canary: Canary;
  /** The custom packs and the probes, which the generator adds to its own. */
  packs: Pack[];
  /** By name. */
  payloads: ReadonlyMap<string, Probe>;
  secrets: readonly string[];
  redaction: Redaction;
  reproduce(rerun: Rerun): string;
  notes: Note[];
  /** Set once the server has stopped accepting the credentials. */
  refusal?: string;
}

export function hasEnded({ options, caller }: RunContext): boolean {
  return options.signal?.aborted === true || caller.lost() !== undefined;
}

function addressOf(identity: ServerIdentity | undefined): string[] {
  return identity?.url === undefined ? ["--", ...(identity?.command ?? [])] : ["--url", identity.url];
}

/** Why the probes that aim at the canary's files and listener cannot be sent, if they cannot. */
function reasonAgainstCanary(
  target: Target,
  { canary = true }: TestOptions,
  parent: string | undefined,
): string | undefined {
  if (target.kind === "server" && !target.local) return "the server is not on this machine";
  if (!canary) return "their places change from run to run, which a session cannot follow";
  return parent === undefined
    ? "no temporary folder with a plain path lies outside the server's own; set TMPDIR to one"
    : undefined;
}

/**
 * Starts the target and the canary, runs `work`, and leaves neither behind.
 * @param stale Whether the values in the inputs to come are from an earlier start of the server.
 */
export function withRunContext<T>(
  target: Target,
  options: TestOptions,
  work: (context: RunContext) => Promise<T>,
  { stale = false } = {},
): Promise<T> {
  return usingTarget(target, options.signal, async () => {
    const server = target.kind === "server" ? await target.start() : undefined;
    const builtin = options.builtinPacks ?? true;
    const parent = canaryParent(server?.identity.command ?? []);
    const reason = builtin ? reasonAgainstCanary(target, options, parent) : undefined;
    const notes: Note[] =
      reason === undefined ? [] : [{ message: `The probes that need the canary were left out: ${reason}.` }];
    const probes = builtin
      ? probesFor(target).filter((probe) => reason === undefined || !needsCanary(probe))
      : [];
    const packs = [...(options.packs ?? []), ...(builtin ? [packOf(probes)] : [])];
    const payloads = [...payloadsOf([...(builtin ? builtinPacks : []), ...packs]), ...probes];
    const examples = [options, ...Object.values(options.tools ?? {})].flatMap(
      (settings) => settings.examples ?? [],
    );
    const secrets = [...target.secrets, ...secretValuesIn(examples)];
    const canary = await openCanary(parent ?? tmpdir());
    try {
      return await work({
        target,
        options,
        server,
        caller:
          target.kind === "server" ? serverCaller(target, options.signal, { stale }) : handlerCaller(target),
        canary,
        packs,
        payloads: new Map(payloads.map((payload) => [payload.name, payload])),
        secrets,
        redaction: createRedaction(secrets, canary.conceal),
        reproduce: reproducer(target, options, addressOf(server?.identity), secrets),
        notes,
      });
    } finally {
      // The target goes first, so that nothing writes to the canary while it is removed.
      await target.stop();
      canary.close();
    }
  });
}
