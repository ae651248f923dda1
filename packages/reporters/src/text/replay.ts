import { type ReplayReport, worstFirst } from "@toolshape/core";
import { checksOf, withRemedy } from "../content/checks.js";
import { problemOfFinding } from "../content/finding-problem.js";
import { TIGHT_ROOM } from "../content/problem.js";
import { shorten } from "../content/shorten.js";
import { problemLines, titleLine } from "./problem.js";
import { indented, type Terminal } from "./terminal.js";

export function replayBlocks(report: ReplayReport, terminal: Terminal): string[][] {
  const checks = checksOf(report);
  const order = [...checks.keys()];
  const entries = report.findings
    .toSorted((a, b) => worstFirst(a.finding, b.finding, order))
    .map(({ finding, status, reason }) => ({
      status,
      problem: { ...problemOfFinding(withRemedy(finding, checks), TIGHT_ROOM), tally: status },
      reasonLines: reason === undefined ? [] : indented(shorten(reason, 1000), 2, terminal),
    }));
  const withStatus = (wanted: string): typeof entries => entries.filter(({ status }) => status === wanted);
  return [
    ...withStatus("remains").map(({ problem, reasonLines }) => [
      ...problemLines(problem, terminal),
      ...reasonLines,
    ]),
    withStatus("unchecked").flatMap(({ problem, reasonLines }) => [
      titleLine(problem, terminal, "unchecked"),
      ...reasonLines,
    ]),
    withStatus("mended").map(({ problem }) => titleLine(problem, terminal, "mended")),
  ];
}
