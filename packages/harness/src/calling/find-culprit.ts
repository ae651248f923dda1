import type { Outcome } from "@toolshape/core";
import { isFailure } from "../judging/classify.js";
import type { Sent, ServerProcess } from "./server-process.js";

/** Calls that bring a fresh server down, and how. The last of them is to blame. */
export interface Reproduction {
  calls: readonly Sent[];
  outcome: Outcome;
}

const LONGEST_DELAY_MS = 2000;
const MARGIN_MS = 120;

/** Sends `calls` to a fresh server, and waits as long as the failure at `failedAt` took to show. */
export async function reproduce(
  server: ServerProcess,
  calls: readonly Sent[],
  failedAt: number,
): Promise<Reproduction | undefined> {
  server.retire();
  for (const [index, { dispatch }] of calls.entries()) {
    const outcome = await server.send(dispatch);
    if (isFailure(outcome)) return { calls: calls.slice(0, index + 1), outcome };
  }
  const delay = Math.min(LONGEST_DELAY_MS, failedAt - (calls.at(-1)?.answeredAt ?? failedAt));
  const outcome = await server.watch(delay + MARGIN_MS);
  return isFailure(outcome) ? { calls, outcome } : undefined;
}

/** Halves a reproduction for as long as one half is enough, the earlier half first. */
export async function narrow(
  server: ServerProcess,
  whole: Reproduction,
  failedAt: number,
): Promise<Reproduction> {
  const { calls } = whole;
  if (calls.length === 1) return whole;
  const middle = Math.floor(calls.length / 2);
  const half =
    (await reproduce(server, calls.slice(0, middle), failedAt)) ??
    (await reproduce(server, calls.slice(middle), failedAt));
  return half ? narrow(server, half, failedAt) : whole;
}
