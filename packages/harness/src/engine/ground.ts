import { tmpdir } from "node:os";
import type { Target } from "@toolshape/core";
import type { Instrument } from "@toolshape/instrument";
import { usingTarget } from "../execute/using-target.js";
import { knownSecrets } from "../findings/known-secrets.js";
import type { TestOptions } from "../options.js";
import { openCanary } from "../probes/canary.js";
import { namedRoots } from "../probes/named-roots.js";
import { canaryParent } from "../probes/placement.js";
import { recordingOrders } from "../state/listed-orders.js";
import { openState, type State } from "../state/open-state.js";
import { assertLaunchable } from "../state/sandboxes.js";
import { usersInputs } from "../values/given-values.js";

import type { Run, Started } from "./run.js";

/** What is ready before a run's first call. */
interface Ground extends Pick<Run, "started" | "startMs" | "roots" | "canary" | "instrument" | "orders"> {
  state: State;
  /** Whether the canary lies where a probe may aim at it. */
  isCanarySafe: boolean;
}

async function start(target: Target): Promise<Started> {
  if (target.kind === "handler") return { kind: "handler", path: target.path };
  return { kind: "server", local: target.local, ...(await target.start()) };
}

async function placeCanary(
  target: Target,
  command: readonly string[] = [],
): Promise<Pick<Ground, "roots" | "canary" | "isCanarySafe">> {
  const roots = namedRoots(command, target.kind === "server" ? target : undefined);
  const parent = canaryParent([...command, ...roots.map(({ folder }) => folder)]);
  return { roots, canary: await openCanary(parent ?? tmpdir()), isCanarySafe: parent !== undefined };
}

async function instrumentOf(
  target: Target,
  { instrument, coverage, fuzz }: TestOptions,
): Promise<Instrument | undefined> {
  if (instrument === false || (target.kind === "handler" && coverage === undefined)) return undefined;
  const { openInstrument } = await import("@toolshape/instrument");
  if (coverage !== undefined) return openInstrument(target, { countLines: "always" });
  // Over thousands of quick calls, even a cheap count takes a fifth of the speed.
  return openInstrument(target, { countLines: fuzz ? "if-free" : "if-cheap" });
}

/** Starts the target and the canary, runs `work`, and leaves neither behind. */
export async function onGround<T>(
  target: Target,
  options: TestOptions,
  work: (ground: Ground) => Promise<T>,
): Promise<T> {
  let placed: Awaited<ReturnType<typeof placeCanary>> | undefined;
  let state: State | undefined;
  let instrument: Instrument | undefined;
  try {
    // A sandbox is built around the canary. Any other target tells its command only once it has started.
    if (options.sandbox) {
      assertLaunchable(target);
      placed = await placeCanary(target, [target.launch.command, ...target.launch.args]);
    }
    instrument = await instrumentOf(target, options);
    const orders: string[][] = [];
    const opened = await openState(recordingOrders(instrument?.target ?? target, orders), options, {
      shared: [placed?.canary.root ?? [], instrument?.folder ?? []].flat(),
      ports: placed && [placed.canary.port],
      standIn: { recording: options.recording, secrets: knownSecrets(target, usersInputs(options)) },
    });
    state = opened;
    return await usingTarget(opened.target, options.signal, async () => {
      const began = performance.now();
      // Loading the maker of random cases takes about as long as a server does to start.
      const [started] = await Promise.all([
        start(opened.target),
        options.fuzz && import("@toolshape/generator/random"),
      ]);
      placed ??= await placeCanary(target, started.kind === "server" ? started.identity.command : []);
      return work({
        ...placed,
        started,
        startMs: performance.now() - began,
        state: opened,
        instrument,
        orders,
      });
    });
  } finally {
    // The target has stopped by now, so nothing writes to the canary while it is removed.
    await (state ? state.close?.() : target.stop());
    placed?.canary.close();
    instrument?.close();
  }
}
