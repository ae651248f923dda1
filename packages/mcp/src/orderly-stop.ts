/** How long a server gets to exit after its stdin has closed, and then after SIGTERM. */
interface Grace {
  afterStdinMs: number;
  afterSigtermMs: number;
}

/** What a server was doing when it was stopped. */
export type Activity = "idle" | "busy" | "hung";

const GRACE: Record<Activity, Grace> = {
  // As long as the official clients wait.
  idle: { afterStdinMs: 2000, afterSigtermMs: 2000 },
  // The run was ended early, so someone is waiting.
  busy: { afterStdinMs: 1000, afterSigtermMs: 1000 },
  hung: { afterStdinMs: 250, afterSigtermMs: 250 },
};

// The wait at a step that this command has ignored before, and will most likely ignore again.
const IGNORED_BEFORE_MS = 100;

/** What a command has ignored at its earlier stops. A run may stop it once for each tool, and waits in vain only once. */
export interface StopHabits {
  ignoresStdin?: true;
  ignoresSigterm?: true;
}

export interface Stoppable {
  /** Each tells whether the server was gone within `ms`. */
  closeStdin(ms: number): Promise<boolean>;
  terminate(ms: number): Promise<boolean>;
}

/** Asks a server to exit as the specification says: by closing its stdin, and then by SIGTERM. */
export async function askToExit(server: Stoppable, activity: Activity, habits: StopHabits): Promise<void> {
  const { afterStdinMs, afterSigtermMs } = GRACE[activity];
  if (await server.closeStdin(habits.ignoresStdin ? IGNORED_BEFORE_MS : afterStdinMs)) return;
  if (activity === "idle") habits.ignoresStdin = true;
  if (await server.terminate(habits.ignoresSigterm ? IGNORED_BEFORE_MS : afterSigtermMs)) return;
  if (activity === "idle") habits.ignoresSigterm = true;
}
