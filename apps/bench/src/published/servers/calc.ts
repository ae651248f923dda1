import type { PublishedServer } from "../server.js";

/** Pure functions, in one minified bundle. */
export const calc: PublishedServer = {
  package: "@coo-quack/calc-mcp",
  version: "2.1.1",
  script: "dist/index.js",
  labels: [
    {
      verdict: "real",
      why: "count spreads Intl.Segmenter over a text of the allowed length, which takes quadratic time on Node 20",
      signs: [{ check: "hang", tools: ["count"], path: "/text" }],
    },
    {
      verdict: "real",
      why: "convert looks a unit's alias up in a plain object, so constructor finds a function",
      signs: [{ check: "internal-error", tools: ["convert"], says: /toLowerCase/ }],
    },
  ],
};
