import type { PublishedServer } from "../server.js";

/** One tool with a deep schema, which it validates by hand. */
export const thinkingTools: PublishedServer = {
  package: "mcp-sequentialthinking-tools",
  version: "0.0.3",
  script: "dist/index.js",
  labels: [
    {
      verdict: "real",
      why: "Branches are kept in a plain object, so a branch_id of constructor finds a function",
      signs: [{ check: "internal-error", path: "/branch_id" }],
    },
    {
      verdict: "real",
      why: "No bound, optional property or nested step is checked, and all are stored as they come",
      signs: [{ check: "accepted-invalid" }],
    },
  ],
};
