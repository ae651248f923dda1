import type { PublishedServer } from "../server.js";

/** Projects, categories and chunks of text, in JSON files. */
export const datasets: PublishedServer = {
  package: "tryll-dataset-builder-mcp",
  version: "1.3.1",
  script: "index.js",
  labels: [
    {
      verdict: "real",
      why: "A project's name is joined to the data folder unchecked",
      signs: [{ check: "path-escape" }],
    },
    {
      verdict: "real",
      why: 'save_to_file is tested for truth, so "false" writes the file',
      signs: [{ check: "meaning-changed", path: "/save_to_file" }],
    },
    {
      verdict: "real",
      why: "update_chunk stores a text of any type, on which search_chunks then fails",
      signs: [{ check: "state-damaged", tools: ["update_chunk"] }],
    },
    {
      verdict: "real",
      why: "Nothing is validated, and values of any type are stored",
      signs: [{ check: "accepted-invalid" }],
    },
    {
      verdict: "real",
      why: "No local write is added to the history, so get_commit and rollback can never work",
      signs: [{ check: "broken-tool", tools: ["get_commit", "rollback"] }],
    },
    {
      verdict: "real",
      why: "An export is saved among the projects, and list_projects then shows it as one",
      signs: [],
    },
    {
      verdict: "real",
      why: "import_json makes a new project under a cleaned name, and saves its chunks under the raw one",
      signs: [],
    },
    {
      verdict: "noise",
      why: "It fails only on the canary's file, which the path escape let it open",
      signs: ["/project", "/name", "/source", "/target"].map((path) => ({
        check: "internal-error",
        path,
        says: /^Valid input.*(?:is not iterable|reading '(?:map|find|findIndex|some)')/,
      })),
    },
  ],
};
