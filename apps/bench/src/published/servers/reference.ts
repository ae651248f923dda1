// The official servers, on which the checks were tuned.
import type { PublishedServer } from "../server.js";

const reference = (name: string) => ({
  package: `@modelcontextprotocol/server-${name}`,
  version: "2026.8.31",
  script: "dist/index.js",
});

export const filesystem: PublishedServer = {
  ...reference("filesystem"),
  args: ["files"],
  files: { "files/a.txt": "hello\n" },
  labels: [
    {
      verdict: "real",
      why: "edit_file reads, changes and writes with no lock, so of two edits at once one is lost",
      signs: [{ check: "lost-write", tools: ["edit_file"] }],
    },
    {
      verdict: "noise",
      why: "directory_tree tries each pattern on each file, and a thousand miss the deadline on a busy machine",
      signs: [{ check: "hang", tools: ["directory_tree"], path: "/excludePatterns" }],
    },
  ],
};

export const memory: PublishedServer = {
  ...reference("memory"),
  labels: [
    {
      verdict: "real",
      why: "Each write loads the whole graph and saves it with no lock, so of two at once one is lost",
      signs: [{ check: "lost-write", says: /at once/ }],
    },
  ],
};

export const everything: PublishedServer = { ...reference("everything"), labels: [] };

export const sequentialThinking: PublishedServer = {
  ...reference("sequential-thinking"),
  labels: [
    {
      verdict: "real",
      why: "Branches are kept in a plain object, so a branchId of constructor finds a function",
      signs: [{ check: "internal-error", path: "/branchId" }],
    },
  ],
};
