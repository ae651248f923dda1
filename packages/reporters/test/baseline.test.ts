import { describe, expect, test } from "vitest";
import { formatHtml, formatJunit, formatMarkdown, formatSarif, formatText } from "../src/index.js";
import { baselineDiff, finding, result, serverReport } from "./reports.js";

const error = (toolName, more) => finding("internal-error", { toolName, cases: ["a"], ...more });
const [known, fresh, detected, mended] = ["known", "fresh", "detected", "mended"].map((name) => error(name));

const CHANGES = {
  newFindings: [fresh],
  newlyDetected: [detected],
  mended: [mended],
  breaking: [
    { toolName: "narrowed", kind: "input", path: "/n", message: "The maximum fell", input: { n: 99 } },
    { toolName: "renamed", kind: "output", path: "/id", message: "It is gone", output: { key: 7 } },
  ],
  stoppedAccepting: [{ toolName: "stopped", name: "stopped/a", input: { id: 5 }, detail: "No database" }],
  definitionChanges: [{ toolName: "known", kind: "description", message: "The description changed" }],
  hasRegressions: true,
};

function compared(findings, diff, failOn, failed) {
  return serverReport({
    findings,
    results: findings.map(({ toolName }) => result("a", "safe-reject", { toolName })),
    baselineDiff: baselineDiff(diff),
    failOn,
    gate: { failed },
  });
}

const everything = compared([known, detected, fresh], CHANGES, ["regression"], true);

const failedCases = (report) =>
  [...formatJunit(report).matchAll(/classname="(\w+)" name="([^"]*)"[^>]*>\s*<failure/g)].map(
    ([, tool, name]) => `${tool} ${name.split(" ")[0]}`,
  );

test.each([formatText, formatJunit, formatSarif, formatMarkdown, formatHtml])(
  "%o shows every kind of change, with its example",
  (format) => {
    const text = format(everything).replace(/&quot;|&#34;|\\?"/g, "");
    for (const part of [
      "since the baseline: 1 new error, 2 breaking changes, 1 newly failing tool, 1 newly detected error, 1 mended error",
      "{n:99}",
      "{key:7}",
      "No database",
      "The description changed",
      "internal-error mended",
      "internal-error detected",
    ])
      expect(text).toContain(part);
  },
);

describe("JUnit fails what the exit code fails", () => {
  const breaks = ["narrowed breaking-change", "renamed breaking-change", "stopped stopped-accepting"];
  const errors = ["known a", "detected a", "fresh a"];
  const updated = { ...CHANGES, written: "updated" };
  test.each([
    [["regression"], CHANGES, ["fresh a", ...breaks]],
    [["regression"], updated, []],
    [[], CHANGES, errors],
    [[], updated, errors],
    [["error", "regression"], CHANGES, [...errors, ...breaks]],
  ])("under %j: %#", (failOn, diff, expected) => {
    expect(failedCases(compared([known, detected, fresh], diff, failOn, expected.length > 0))).toEqual(
      expected,
    );
  });

  test("a known error is skipped, also one that no case shows", () => {
    const report = compared([known, error("caseless", { cases: [] })], {}, ["regression"], false);
    expect(formatJunit(report).match(/<skipped message="Known to the baseline/g)).toHaveLength(2);
    expect(failedCases(report)).toEqual([]);
  });

  test("of a known error, only a case that has become unsafe fails", () => {
    const added = ["b", "c"].map((name) => ({ name: `known/${name}`, classification: "crash" }));
    const diff = { added, excusedCases: ["known/c"], hasRegressions: true };
    const report = {
      ...compared([error("known", { cases: ["a", "b", "c"] })], diff, ["regression"], true),
      results: ["a", "b", "c"].map((name) => result(name, "crash", { toolName: "known" })),
    };
    expect(failedCases(report)).toEqual(["known b"]);
    expect(formatText(report)).toMatch(/worse, 3 cases.*since the baseline: 1 newly unsafe case\n$/s);
  });

  test("a shared error is new if it is new in one tool", () => {
    const shared = finding("lost-write", { sharedBy: [known, fresh] });
    const report = { ...compared([shared], { newFindings: [fresh] }, ["regression"], true), results: [] };
    expect(failedCases(report)).toEqual(["notes lost-write"]);
  });

  test("warnings, where --fail-on names them", () => {
    const report = serverReport({ gate: { failed: true, reason: "2 warning(s)" } });
    expect(formatJunit(report)).toContain('<failure message="2 warning(s)" type="fail-on"/>');
  });
});

test("Markdown passes with the exit code, and folds what the baseline holds", () => {
  const text = formatMarkdown(compared([known], {}, ["regression"], false));
  expect(text).toContain("**PASS**: 1 error, 0 warnings; nothing is new since the baseline");
  expect(text).toContain("<summary>1 error that the baseline lets pass</summary>");
  expect(formatMarkdown(everything)).toMatch(/### 1 error\n\n#### `internal-error` `fresh` · new, 1 case/);
});

test("a run that passes despite a breaking change says why", () => {
  const report = compared([], { breaking: CHANGES.breaking, hasRegressions: true }, [], false);
  expect(formatText(report)).toMatch(
    /\nPASS: .*2 breaking changes; only --fail-on regression fails on that\n$/,
  );
  expect(failedCases(report)).toEqual([]);
});

test("SARIF has a result for each break, and tells what is new", () => {
  const { results, tool } = JSON.parse(formatSarif(everything)).runs[0];
  expect(
    results.map(({ ruleIndex, baselineState }) => `${tool.driver.rules[ruleIndex].id} ${baselineState}`),
  ).toEqual([
    "breaking-change new",
    "breaking-change new",
    "stopped-accepting new",
    "internal-error new",
    "internal-error unchanged",
    "internal-error unchanged",
  ]);
});

test("an error that is gone since an older edition's baseline may have been a false one", () => {
  const text = formatText(compared([], { mended: [mended], isOlder: true }, ["regression"], false));
  expect(text).toContain("1 error(s) mended, or no error to this version");
  expect(text).toContain("since the baseline: 1 former error");
});
