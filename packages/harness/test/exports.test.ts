import { expect, test } from "vitest";
import * as harness from "../src/index.js";

test("the public names change only on purpose", () => {
  expect(Object.keys(harness).sort()).toMatchInlineSnapshot(`
    [
      "builtinChecks",
      "defineCheck",
      "gateReport",
      "lintTarget",
      "mergeReports",
      "planTarget",
      "replayFindings",
      "runCalls",
      "runCases",
      "runSuite",
      "runSuites",
      "suiteFromReport",
      "summarize",
      "testTarget",
    ]
  `);
});
