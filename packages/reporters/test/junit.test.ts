import fc from "fast-check";
import { SaxesParser } from "saxes";
import { expect, test } from "vitest";
import { formatJunit } from "../src/index.js";
import { hostileText, SEEDED, UNPRINTABLE } from "./hostile-text.js";
import {
  failedSuite,
  faultyServer,
  finding,
  handlerReport,
  reportsSaying,
  result,
  serverReport,
  suiteCase,
  suiteReport,
} from "./reports.js";

// What the Jenkins schema allows of the elements that we write.
const SHAPE = {
  testsuites: { parent: undefined, attributes: ["name", "tests", "failures", "errors", "time"] },
  testsuite: { parent: "testsuites", attributes: ["name", "tests", "failures", "errors", "skipped", "time"] },
  testcase: { parent: "testsuite", attributes: ["classname", "name", "time"] },
  "system-out": { parent: "testsuite", attributes: [] },
  failure: { parent: "testcase", attributes: ["message", "type"] },
  error: { parent: "testcase", attributes: ["message", "type"] },
  skipped: { parent: "testcase", attributes: ["message"] },
};
const COUNTED = { tests: "testcase", failures: "failure", errors: "error", skipped: "skipped" };

const descendants = (node) => node.children.flatMap((child) => [child, ...descendants(child)]);
const all = (node, name) => descendants(node).filter((one) => one.name === name);

/** Parses strictly, and holds the document to its shape and its counts. */
function parse(report) {
  const open = [{ children: [], text: "" }];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    expect({ parent: open.at(-1).name, attributes: Object.keys(attributes) }).toEqual(SHAPE[name]);
    const node = { name, attributes, children: [], text: "" };
    open.at(-1).children.push(node);
    open.push(node);
  });
  parser.on("text", (text) => {
    open.at(-1).text += text;
  });
  parser.on("closetag", () => {
    const node = open.pop();
    for (const [attribute, name] of Object.entries(COUNTED))
      if (attribute in node.attributes)
        expect(Number(node.attributes[attribute])).toBe(all(node, name).length);
  });
  parser.write(formatJunit(report)).close();
  return open[0];
}

const endings = (report) =>
  all(parse(report), "testcase").map(
    ({ attributes, children }) =>
      `${attributes.classname} ${attributes.name}: ${children[0]?.name ?? "passed"}`,
  );

test("a case fails by its tool's error findings, whatever its classification", () => {
  expect(endings(faultyServer)).toEqual([
    "add_note valid-object: passed",
    "add_note boundary-branch-constructor: failure",
    "add_note wrong-type-text: failure",
    "get_note wrong-type-text: passed",
    "drop_notes not tested: skipped",
  ]);
  const [failure] = all(parse(faultyServer), "failure");
  expect(failure.attributes.type).toBe("internal-error");
  expect(failure.text).toContain(faultyServer.findings[1].reproduce);
});

test("warnings and comparisons are output, and fail nothing", () => {
  const output = all(parse(faultyServer), "system-out").map(({ text }) => text);
  expect(output.join("\n")).toMatch(
    /warning: never-accepted get_note.*FAIL: 2 errors.*REGRESSION.*nondeterministic/s,
  );
});

test("a finding of the whole server fails its cases, or a case of its own", () => {
  const findings = [finding("stdout-noise"), finding("malformed-result", { cases: ["get/a"] })];
  expect(endings(serverReport({ findings, results: [result("a", "success", { toolName: "get" })] }))).toEqual(
    ["get a: failure", "notes stdout-noise (stdout-noise::): failure"],
  );
});

test("an unsafe case whose finding is ignored does not fail", () => {
  const ignored = [{ finding: finding("crash", { cases: ["a"] }), reason: "known" }];
  expect(endings(handlerReport({ results: [result("a", "crash")], ignored }))).toEqual([
    "handler.js a: skipped",
  ]);
});

test("a run or a suite that was cut short does not read as a pass", () => {
  expect(endings(handlerReport({ interrupted: true }))).toEqual(["handler.js the run finishes: error"]);
  expect(endings(suiteReport([suiteCase("Kobe", "notRun")]))).toContain("Weather the suite finishes: error");
});

test("a suite's statuses become failures, errors and skips", () => {
  expect(endings(failedSuite).map((line) => line.split(" ").at(-1))).toEqual([
    "passed",
    "failure",
    "error",
    "skipped",
  ]);
  expect(all(parse(failedSuite), "failure")[0].attributes.message).toBe("must be number");
});

test("markup comes back as the text that it was", () => {
  const text = `]]></failure><a b="c">&amp;'`;
  expect(all(parse(reportsSaying(text)[0]), "failure")[0].attributes.message).toBe(text);
});

test("hostile text leaves the document well formed", () => {
  const law = (hostile) => {
    for (const report of reportsSaying(hostile)) {
      const root = parse(report);
      expect(all(root, "failure")).toHaveLength(1);
      expect(
        descendants(root)
          .map(({ text }) => text)
          .join(""),
      ).not.toContain("[[ATTACHMENT|");
      expect(formatJunit(report)).not.toMatch(UNPRINTABLE);
    }
  };
  fc.assert(fc.property(hostileText, law), SEEDED);
});
