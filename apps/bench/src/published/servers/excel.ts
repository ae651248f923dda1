import type { PublishedServer } from "../server.js";

/** Workbooks, in Go. Its source is in its repository, negokaz/excel-mcp-server. */
export const excel: PublishedServer = {
  package: "@negokaz/excel-mcp-server",
  version: "0.12.0",
  script: "dist/launcher.js",
  labels: [
    {
      verdict: "real",
      why: "A cell's value is not checked, so an object is written as the text map[]",
      signs: [{ check: "accepted-invalid", tools: ["excel_write_to_sheet"], path: "/values/0/0" }],
    },
    {
      verdict: "real",
      why: "Copying the last sheet onto an earlier one reads past the end of the list of sheets",
      signs: [{ check: "crash", tools: ["excel_copy_sheet"], says: /index out of range/ }],
    },
    {
      verdict: "noise",
      why: "A missing newSheet is taken as false, which does no harm",
      signs: [{ check: "accepted-invalid", path: "/newSheet" }],
    },
    {
      verdict: "noise",
      why: "A fraction is let through where a style wants an integer, which does no harm",
      signs: [{ check: "accepted-invalid", tools: ["excel_format_range"], says: /must be integer/ }],
    },
    {
      verdict: "false",
      why: "No argument is missing: the lines of the refusal come in random order",
      signs: [{ check: "broken-tool", says: /demands the argument/ }],
    },
  ],
};
