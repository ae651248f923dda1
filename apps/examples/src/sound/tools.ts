import type { ExampleTool } from "../kit/tool.js";
import { echoes } from "./echoes.js";
import { errorsAsData } from "./errors-as-data.js";
import { interpreters } from "./interpreters.js";
import { lively } from "./lively.js";
import { properRejections } from "./proper-rejections.js";

/** The sound tools that a default run tests in full. */
export const soundTools: ExampleTool[] = [
  ...echoes,
  ...errorsAsData,
  ...properRejections,
  ...interpreters,
  ...lively,
];
