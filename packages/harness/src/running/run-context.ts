import { tmpdir } from "node:os";
import { isAbsolute, relative, resolve } from "node:path";
import { builtinPacks, payloadsOf } from "@toolshape/adversarial";
import type { Note, Pack, ServerIdentity, ServerInfo, Target } from "@toolshape/core";
import { type Caller, handlerCaller } from "../calling/caller.js";
import { serverCaller } from "../calling/server-caller.js";
import { usingTarget } from "../calling/using-target.js";
import { type Canary, openCanary } from "../canary/canary.js";
import type { Probe } from "../canary/probe.js";
import { probesFor } from "../canary/probes.js";
import { createRedaction, type Redaction, secretsIn } from "../findings/redaction.js";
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
}

function addressOf(identity: ServerIdentity | undefined): string[] {
  return identity?.url === undefined ? ["--", ...(identity?.command ?? [])] : ["--url", identity.url];
}

/** A server that is given a folder around the canary reaches it by right. */
function holdsCanary(identity: ServerIdentity | undefined): boolean {
  return (identity?.command ?? []).some((word) => {
    const way = relative(resolve(word), tmpdir());
    return word !== "" && !way.startsWith("..") && !isAbsolute(way);
  });
}

function chooseProbes(target: Target, identity: ServerIdentity | undefined, notes: Note[]): Probe[] {
  const probes = probesFor(target);
  if (target.kind === "server" && !target.local) {
    notes.push({
      message:
        "The server is not on this machine, so the probes that need the canary's files or listener were left out.",
    });
  }
  if (!holdsCanary(identity)) return probes;
  notes.push({
    message:
      "The server's own folder holds the temporary folder, so the path-escape probes were left out; set TMPDIR to another.",
  });
  return probes.filter(({ check }) => check !== "path-escape");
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
    const notes: Note[] = [];
    const builtin = options.builtinPacks ?? true;
    const probes = builtin
      ? [{ name: "probes", payloads: chooseProbes(target, server?.identity, notes) }]
      : [];
    // A probe is a payload to the generator, which need not know how its effect is observed.
    const packs = [
      ...(options.packs ?? []),
      ...probes.map(({ name, payloads }) => ({
        name,
        payloads: payloads.map(({ check, marker, spellPath, ...payload }) => payload),
      })),
    ];
    const payloads = [
      ...payloadsOf([...(builtin ? builtinPacks : []), ...packs]),
      ...probes.flatMap((pack) => pack.payloads),
    ];
    const examples = [options, ...Object.values(options.tools ?? {})].flatMap(
      (settings) => settings.examples ?? [],
    );
    const secrets = [...target.secrets, ...secretsIn(examples)];
    const canary = await openCanary();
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
