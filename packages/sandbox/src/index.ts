export { type SandboxCause, sandboxCauseIn } from "./cause.js";
export type { FileChange } from "./changes.js";
export type { PlantedEntry } from "./plant.js";
export { openSandbox, type Sandbox, type SandboxOptions } from "./sandbox.js";
