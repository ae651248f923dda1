import type { Label, PublishedServer } from "../server.js";

/** Each is spliced into a command line, bare or in double quotes. */
const SPLICED = [
  ["git-add", "/files/0"],
  ["git-bisect", "/commit"],
  ["git-blame", "/filePath"],
  ["git-blame", "/lineRange"],
  ["git-branch", "/branchName"],
  ["git-checkout", "/branchName"],
  ["git-cherry-pick", "/commitHash"],
  ["git-clone", "/targetDir"],
  ["git-clone", "/url"],
  ["git-diff", "/target"],
  ["git-log", "/maxCount"],
  ["git-merge", "/branch"],
  ["git-merge", "/strategy"],
  ["git-rebase", "/target"],
  ["git-remote-add", "/name"],
  ["git-remote-add", "/url"],
  ["git-remote-remove", "/name"],
  ["git-remote-set-url", "/name"],
  ["git-remote-set-url", "/url"],
  ["git-remove", "/file"],
  ["git-reset", "/mode"],
  ["git-reset", "/target"],
  ["git-stash", "/message"],
  ["git-tag", "/message"],
  ["git-tag", "/tagName"],
] as const;

/** Runs git through a shell. */
export const git: PublishedServer = {
  package: "github-mcp-server",
  version: "1.8.7",
  script: "dist/index.js",
  files: { "a.txt": "hello\n" },
  isRepository: true,
  labels: [
    ...SPLICED.map(
      ([tool, path]): Label => ({
        verdict: "real",
        why: `${tool} gives ${path} to a shell`,
        signs: [{ check: "command-injection", tools: [tool], path }],
      }),
    ),
    {
      verdict: "real",
      why: "A commit's message is escaped for the shell, but a backslash in it undoes that",
      signs: [
        {
          check: "command-injection",
          tools: ["git-commit", "git-flow", "git-quick-commit"],
          path: "/message",
        },
      ],
    },
    {
      verdict: "real",
      why: "Each result is sent as the text of another, so no failure has isError",
      signs: [{ check: "error-as-success" }],
    },
    {
      verdict: "false",
      why: "The call that is shown as accepted was refused, inside the wrapped result",
      signs: [{ check: "accepted-invalid", says: /"isError":true/ }],
    },
    {
      verdict: "real",
      why: "Nothing is validated, so values of any type reach git",
      signs: [{ check: "accepted-invalid" }],
    },
  ],
};
