import type { Target } from "@toolshape/core";

/** Runs `work` and then stops the target. An abort stops it at once, which settles the calls in flight. */
export async function usingTarget<T>(
  target: Target,
  signal: AbortSignal | undefined,
  work: () => Promise<T>,
): Promise<T> {
  const stop = (): Promise<void> => target.stop();
  signal?.addEventListener("abort", stop);
  try {
    return await work();
  } finally {
    signal?.removeEventListener("abort", stop);
    await stop();
  }
}
