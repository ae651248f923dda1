import type { PublishedServer } from "../server.js";

/** A drawing that is kept in memory. */
export const excalidraw: PublishedServer = {
  package: "excalidraw-mcp",
  version: "1.0.0",
  script: "src/cli.js",
  labels: [
    {
      verdict: "real",
      why: "update_element extends a zod object with a schema in place of a shape, and fails on every call",
      signs: [{ check: "internal-error", tools: ["update_element"], says: /keyValidator/ }],
    },
    {
      verdict: "real",
      why: "align_elements and distribute_elements report success, and move nothing",
      signs: [{ check: "lost-write", tools: ["align_elements", "distribute_elements"] }],
    },
    {
      verdict: "real",
      why: "lock_elements and unlock_elements report success for ids that name nothing",
      signs: [],
    },
  ],
};
