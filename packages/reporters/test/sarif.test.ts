import { createRequire } from "node:module";
import { CHECK_NAMES } from "@toolshape/core";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatSarif } from "../src/index.js";
import { hostileText, SEEDED, UNPRINTABLE } from "./hostile-text.js";
import { failedSuite, faultyServer, finding, handlerReport, reportsSaying, serverReport } from "./reports.js";

// The schema declares draft-04, and differs from draft-07 in these two keywords alone.
const { $schema, id, ...schema } = createRequire(import.meta.url)(
  "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json",
);
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function runOf(report, options) {
  const log = JSON.parse(formatSarif(report, options));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

test("the validator refuses what is not SARIF", () => {
  expect(validate({ version: "2.1.0", runs: [{ tool: { driver: {} } }] })).toBe(false);
});

test("each finding is a result of its check's rule", () => {
  const { tool, results, invocations } = runOf(faultyServer, { artifact: "src/server.js", version: "1.2.3" });
  expect(tool.driver.version).toBe("1.2.3");
  expect(tool.driver.rules.map((rule) => rule.id)).toEqual(expect.arrayContaining([...CHECK_NAMES]));
  expect(results.map(({ ruleId, level }) => `${level} ${ruleId}`)).toEqual([
    "error crash",
    "error internal-error",
    "warning never-accepted",
    "warning nondeterminism",
  ]);
  for (const { ruleId, ruleIndex, locations } of results) {
    expect(tool.driver.rules[ruleIndex].id).toBe(ruleId);
    expect(locations[0].physicalLocation.artifactLocation.uri).toBe("src/server.js");
  }
  expect(results[1].properties.details).toContainEqual({
    label: "rerun",
    text: faultyServer.findings[1].reproduce,
  });
  expect(invocations[0].toolExecutionNotifications[0].message.text).toMatch(/^Not tested: drop_notes/);
});

test("fingerprints do not move with the message, the place or the order", () => {
  const fingerprints = (findings) =>
    runOf(handlerReport({ findings })).results.map((one) => one.partialFingerprints);
  const [before] = fingerprints([finding("hang", { place: "a.js:1:1" })]);
  const [other, after] = fingerprints([
    finding("crash"),
    finding("hang", { place: "a.js:9:1", message: "Reworded" }),
  ]);
  expect(after).toEqual(before);
  expect(other).not.toEqual(before);
  expect(before["toolshape/v1"]).toBe(finding("hang").fingerprint);
});

test.each([
  [undefined, "handler.js", { startLine: 1 }],
  ["./src/my tool#1.js:3:9", "src/my%20tool%231.js", { startLine: 3, startColumn: 9 }],
  ["/app/a.js:3", "file:///app/a.js", { startLine: 3 }],
  ["C:\\app\\a.js:3:0", "file:///C:/app/a.js", { startLine: 3 }],
  ["file:///app/a%20b[1].js:3:9", "file:///app/a%20b%5B1%5D.js", { startLine: 3, startColumn: 9 }],
])("the place %s is a location", (place, uri, region) => {
  const { results } = runOf(handlerReport({ findings: [finding("crash", { place })] }));
  expect(results[0].locations).toEqual([{ physicalLocation: { artifactLocation: { uri }, region } }]);
});

test("every result has a file, and a place in an installed package yields to the project's", () => {
  const filesOf = (report, options) =>
    runOf(report, options).results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri);
  const installed = finding("hang", { place: "node_modules/notes/index.js:3:9" });
  const report = serverReport({ findings: [finding("crash"), installed] });
  expect(filesOf(report)).toEqual(["toolshape.config.yaml", "node_modules/notes/index.js"]);
  expect(filesOf(report, { artifact: "package.json" })).toEqual(["package.json", "package.json"]);
  expect(filesOf(failedSuite)).toEqual(["toolshape.config.yaml", "toolshape.config.yaml"]);
});

test("a suite's failures are results, and an aborted suite is no successful execution", () => {
  const { results, invocations } = runOf(failedSuite);
  expect(results.map(({ message }) => message.text.split(" ")[0])).toEqual(["Lima", "Pune"]);
  expect(invocations).toEqual([{ executionSuccessful: false }]);
});

test("hostile text makes no placeholder, link or invalid log", () => {
  const law = (hostile) => {
    for (const report of reportsSaying(hostile)) {
      const { tool, results, invocations } = runOf(report, { artifact: hostile });
      const { rules } = tool.driver;
      for (const { ruleId, ruleIndex } of results) {
        expect(rules[ruleIndex].id).toBe(ruleId);
        expect(ruleId).not.toMatch(UNPRINTABLE);
      }
      for (const message of [
        ...[...results, ...(invocations[0].toolExecutionNotifications ?? [])].map((one) => one.message),
        ...rules.flatMap((rule) => [rule.shortDescription, rule.fullDescription, rule.help]),
      ]) {
        expect(message.text.replace(/\\[\\[\]]|{{|}}/g, "")).not.toMatch(/[[\]{}]/);
        expect(message.text).not.toMatch(UNPRINTABLE);
      }
    }
  };
  fc.assert(fc.property(hostileText, law), SEEDED);
});
