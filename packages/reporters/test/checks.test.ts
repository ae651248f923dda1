import { expect, test } from "vitest";
import { formatHtml, formatJunit, formatMarkdown, formatSarif, formatText } from "../src/index.js";
import { finding, handlerReport } from "./reports.js";

const checks = [
  { name: "no-emails", description: "A reply holds an address", remedy: "Redact it." },
  { name: "crash", description: "The report's own words" },
];
const findings = [finding("crash"), finding("no-emails")];
const report = handlerReport({ checks, findings });
const rulesOf = (one) => JSON.parse(formatSarif(one)).runs[0].tool.driver.rules;

test.each(
  [formatText, formatMarkdown, formatHtml, formatJunit, formatSarif].map((format) => [format.name, format]),
)("%s takes the order and the remedy from the report's checks", (_name, format) => {
  expect(format(report)).toMatch(/A case of no-emails[\s\S]*Redact it\.[\s\S]*A case of crash/);
});

test("so does a replay", () => {
  const entries = findings.map((one) => ({ finding: one, status: "remains" }));
  expect(formatText({ kind: "replay", pass: false, checks, findings: entries })).toMatch(
    /no-emails[\s\S]*Redact it\.[\s\S]*crash/,
  );
});

test("a finding's own remedy goes before its check's", () => {
  const text = formatText(
    handlerReport({ checks, findings: [finding("no-emails", { remedy: "Drop the field." })] }),
  );
  expect(text).toContain("Drop the field.");
  expect(text).not.toContain("Redact it.");
});

test("descriptions come from the report, and from the table only if it has no checks", () => {
  expect(formatHtml(report)).toContain('title="A reply holds an address"');
  const crashIn = (one) => rulesOf(one).find(({ id }) => id === "crash").shortDescription.text;
  expect(crashIn(report)).toBe("The report's own words");
  expect(crashIn(handlerReport({ findings }))).toBe("The tool crashed");
});

test("each name has one SARIF rule, even if no check describes it or another rule has it", () => {
  const odd = handlerReport({
    checks: [{ name: "suite-case", description: "Mine" }],
    findings: [finding("constructor")],
  });
  expect(rulesOf(odd).map(({ id }) => id)).toEqual(["suite-case", "nondeterminism", "constructor"]);
});

test("the text's verdict follows the gate, and says when time ran out", () => {
  const verdictOf = (more) => formatText(handlerReport(more)).trimEnd().split("\n").at(-1);
  expect(verdictOf({ outOfTime: true })).toBe(
    "PASS — 0 errors, 0 warnings; time ran out before everything was tested",
  );
  expect(verdictOf({ gate: { failed: true, reason: "the two runs differ" } })).toBe(
    "FAIL — 0 errors, 0 warnings; the two runs differ",
  );
});
