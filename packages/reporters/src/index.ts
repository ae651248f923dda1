export { plainText } from "./plain-text.js";
export type { Reporter } from "./reporter.js";
export { formatText, type TextOptions } from "./text/format-text.js";
