import type { ReplayReport, RunReport, SuiteReport } from "@toolshape/core";
import { headingOf, isSuiteReport } from "../content/heading.js";
import { verdictOf } from "../content/verdict.js";
import { plainLine } from "../plain-text.js";
import { replayBlocks } from "./replay.js";
import { runBlocks } from "./run.js";
import { suiteBlocks } from "./suite.js";
import { type Terminal, terminalOf } from "./terminal.js";

export interface TextOptions {
  /** Whether to use ANSI colours. Default: false. */
  color?: boolean;
  /** The column at which prose wraps; at least 40. Commands and JSON values are never broken. Default: 80. */
  width?: number;
  /** Whether the exit code is non-zero after `--fail-on`. Default: as its `gate` says, else whether the report failed. */
  failed?: boolean;
  /** Why the run failed, where the report does not show it. Default: worked out from the report. */
  failure?: string;
}

function bodyOf(report: RunReport | SuiteReport | ReplayReport, terminal: Terminal): [string, string[][]] {
  if ("kind" in report) return ["toolshape replay", replayBlocks(report, terminal)];
  const { command, tested } = headingOf(report);
  const blocks = isSuiteReport(report) ? suiteBlocks(report, terminal) : runBlocks(report, terminal);
  return [`${command}: ${tested}`, blocks];
}

/** A report for the terminal. The last line is the verdict, which starts `PASS`, `FAIL` or `INCONCLUSIVE`, and ends in a newline. */
export function formatText(
  report: RunReport | SuiteReport | ReplayReport,
  options: TextOptions = {},
): string {
  // A terminal that does not know its size reports 0 columns.
  const terminal = terminalOf(options.color ?? false, Math.max(40, options.width || 80));
  const { paint } = terminal;
  const [heading, body] = bodyOf(report, terminal);
  const { word, separator, reason, tally } = verdictOf(report, options);
  const verdict = paint("bold", paint(word === "PASS" ? "green" : "red", word + separator + reason));
  const blocks = [
    [paint("bold", plainLine(heading))],
    ...body,
    tally === undefined ? [verdict] : [tally, verdict],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}
