export { formatHtml } from "./html/format-html.js";
export { formatJunit } from "./junit/format-junit.js";
export { formatMarkdown } from "./markdown/format-markdown.js";
export { plainText } from "./plain-text.js";
export type { Reporter } from "./reporter.js";
export { formatSarif, type SarifOptions } from "./sarif/format-sarif.js";
export { formatText, type TextOptions } from "./text/format-text.js";
