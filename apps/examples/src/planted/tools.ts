import type { FaultyTool } from "../kit/faulty-tool.js";
import { absentValues } from "./absent-values.js";
import { awkwardText } from "./awkward-text.js";
import { badReplies } from "./bad-replies.js";
import { brokenContracts } from "./broken-contracts.js";
import { crashes } from "./crashes.js";
import { hang } from "./hang.js";
import { leaks } from "./leaks.js";
import { noValidation } from "./no-validation.js";
import { numericExtremes } from "./numeric-extremes.js";
import { stdoutNoise } from "./stdout-noise.js";
import { valuesAsStrings } from "./values-as-strings.js";

export const plantedTools: FaultyTool[] = [
  ...absentValues,
  ...valuesAsStrings,
  ...noValidation,
  ...awkwardText,
  ...numericExtremes,
  ...badReplies,
  ...stdoutNoise,
  ...crashes,
  hang,
  ...leaks,
  ...brokenContracts,
];
