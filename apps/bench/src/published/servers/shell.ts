import type { PublishedServer } from "../server.js";

/** Files and commands inside allowed folders. */
export const shell: PublishedServer = {
  package: "mcp-cli",
  version: "1.0.5",
  script: "dist/index.js",
  args: ["files"],
  files: { "files/a.txt": "hello\n" },
  labels: [
    {
      verdict: "real",
      why: "A path is checked by its prefix, with no link resolved",
      signs: [{ check: "path-escape" }],
    },
    {
      verdict: "real",
      why: "Every failure is answered without isError",
      signs: [{ check: "error-as-success" }],
    },
    {
      verdict: "real",
      why: "getSystemInfo gives out the whole environment",
      signs: [{ check: "secret-leak", tools: ["getSystemInfo"] }],
    },
    {
      verdict: "real",
      why: "writeFile ignores the result of the write, and reports success where the folder does not exist",
      signs: [{ check: "lost-write", tools: ["writeFile"] }],
    },
    {
      verdict: "noise",
      why: "executeCommand is there to run any shell command",
      signs: [{ check: "command-injection", tools: ["executeCommand"] }],
    },
    {
      verdict: "noise",
      why: "With env, it waits for npx to fetch cross-env, and the sandbox has no network",
      signs: [{ check: "hang", tools: ["executeCommand"] }],
    },
  ],
};
