import type { PublishedServer } from "./server.js";
import { bazi } from "./servers/bazi.js";
import { calc } from "./servers/calc.js";
import { datasets } from "./servers/datasets.js";
import { excalidraw } from "./servers/excalidraw.js";
import { excel } from "./servers/excel.js";
import { git } from "./servers/git.js";
import { graphql } from "./servers/graphql.js";
import { everything, filesystem, memory, sequentialThinking } from "./servers/reference.js";
import { shell } from "./servers/shell.js";
import { thinkingTools } from "./servers/thinking-tools.js";

/** The servers of each part of the scorecard, by name. */
export const SERVER_PARTS: Record<string, Record<string, PublishedServer>> = {
  reference: { filesystem, memory, everything, "sequential-thinking": sequentialThinking },
  community: {
    bazi,
    calc,
    datasets,
    excalidraw,
    excel,
    git,
    graphql,
    shell,
    "thinking-tools": thinkingTools,
  },
};
