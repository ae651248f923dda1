import fc from "fast-check";
import { marked } from "marked";
import { expect, test } from "vitest";
import { formatMarkdown } from "../src/index.js";
import { hostileText, SEEDED, UNPRINTABLE } from "./hostile-text.js";
import { failedSuite, faultyServer, reportsSaying } from "./reports.js";

const rendered = (report) => marked.parse(formatMarkdown(report));

test("a run shows its verdict, findings, tools and comparisons", () => {
  const page = rendered(faultyServer);
  expect(page).toContain("<strong>FAIL</strong> — 1 case(s) did not fail safely");
  expect(page).toContain(
    "<h4><code>internal-error</code> <code>add_note</code> <code>/branch</code> · 1 case</h4>",
  );
  expect(page).toContain(`rerun   ${faultyServer.findings[1].reproduce}\n`);
  expect(page).toContain("<td><code>get_note</code></td>");
  expect(page).toMatch(/Tools not tested.*drop_notes.*REGRESSION.*nondeterministic.*03:04:06Z/s);
});

test("a suite shows its failures and every case", () => {
  expect(rendered(failedSuite)).toMatch(/must be number.*cache is cold.*Kobe.*notRun/s);
});

test("hostile text stays inside code, and changes nothing around it", () => {
  // What is left without the code: GitHub links and mentions nothing inside it.
  const frame = (report) =>
    rendered(report)
      .replace(/<code[^>]*>[^<]*<\/code>/g, "")
      .replace(/ +/g, " ");
  const expected = reportsSaying("xplain").map(frame);
  const law = (hostile) => {
    const reports = reportsSaying(`x${hostile}`);
    expect(reports.map(frame)).toEqual(expected);
    expect(reports.map(formatMarkdown).join("")).not.toMatch(UNPRINTABLE);
  };
  fc.assert(fc.property(hostileText, law), SEEDED);
});

test("it fits a job summary however long the report's lists and texts are", { tags: "slow" }, () => {
  let serial = 0;
  const swollen = (value, key) => {
    if (
      Array.isArray(value) &&
      value.length > 0 &&
      !["assertions", "cases", "constraints", "secondValue"].includes(key)
    )
      return Array.from({ length: 400 }, (_, index) => swollen(value[index % value.length]));
    if (typeof value === "string") return value.startsWith("語") ? `${serial++}${value}` : value;
    if (typeof value !== "object" || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, swollen(part, name)]));
  };
  const [server, , suite] = reportsSaying("語".repeat(1500));
  const manyCases = { ...suite, cases: swollen(suite.cases) };
  for (const report of [swollen(server), manyCases]) {
    const text = formatMarkdown(report);
    expect(Buffer.byteLength(text)).toBeLessThan(1024 * 1024);
    expect(text).toMatch(/… and \d+ more/);
    expect(text).toContain("### Determinism");
  }
});
