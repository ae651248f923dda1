import type { ServerTarget } from "@toolshape/core";

/** The same server, with the user's reset command run before each start but the first, which a run has prepared. */
export function resetting(target: ServerTarget, command: string, signal?: AbortSignal): ServerTarget {
  let isFirst = true;
  return {
    ...target,
    restartable: true,
    async start() {
      if (!isFirst) {
        await target.stop();
        const { runReset } = await import("../repeat/reset-command.js");
        await runReset(command, target.secrets, signal);
      }
      isFirst = false;
      return target.start();
    },
  };
}
