import type { PublishedServer } from "../server.js";

/** A Chinese calendar, described in Chinese. */
export const bazi: PublishedServer = {
  package: "bazi-mcp",
  version: "0.1.0",
  script: "dist/stdio.js",
  labels: [
    {
      verdict: "real",
      why: "It greets with console.log, on the protocol's stream",
      signs: [{ check: "stdout-noise" }],
    },
    {
      verdict: "real",
      why: "A lunar date is parsed as a solar one, so the 30th of the second month becomes a day of the third",
      signs: [],
    },
  ],
};
