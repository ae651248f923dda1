import type { SuiteReport } from "@toolshape/core";
import { TIGHT_ROOM } from "../content/problem.js";
import { firstLines, shorten } from "../content/shorten.js";
import { labelOf, problemOfCase, wentWrong } from "../content/suite-problem.js";
import { plainLine } from "../plain-text.js";
import { determinismBlocks } from "./comparisons.js";
import { problemLines } from "./problem.js";
import { hanging, type Terminal } from "./terminal.js";

const MOST_LISTED = 30;

export function suiteBlocks({ cases, determinism }: SuiteReport, terminal: Terminal): string[][] {
  const passed = cases.filter(({ status }) => status === "passed");
  const notRun = cases.filter(({ status }) => status === "notRun");
  const notRunIds = firstLines(notRun, MOST_LISTED, (result) => shorten(labelOf(result), 200)).join(", ");
  const tick = `${terminal.paint("green", "✓")} `;
  return [
    firstLines(passed, MOST_LISTED, (result) =>
      shorten(`${labelOf(result)}  ${plainLine(result.spec.name)}`, 400),
    ).flatMap((line) => hanging(tick, line, 2, terminal)),
    ...cases.filter(wentWrong).map((result) => problemLines(problemOfCase(result, TIGHT_ROOM), terminal)),
    notRun.length > 0 ? hanging("", `${notRun.length} case(s) not run: ${notRunIds}`, 2, terminal) : [],
    ...determinismBlocks(determinism, terminal),
  ];
}
