import { describe, expect, it } from "vitest";
import { compareRuns } from "../src/index.js";

const traced = (caseId, more) => ({
  caseId,
  caseName: `case ${caseId}`,
  toolName: "t",
  status: "passed",
  ...more,
});
const run = (response) => ({ cases: [traced("a", { response })] });
const text = (body) => run({ content: [{ type: "text", text: body }] });

describe("conclusions", () => {
  it("calls equal runs deterministic only after a reset", () => {
    expect(compareRuns(run(1), run(1))).toStrictEqual({
      compared: 1,
      skipped: 0,
      differences: [],
      conclusion: "consistentWithoutReset",
    });
    expect(compareRuns(run(1), run(1), { reset: true }).conclusion).toBe("deterministic");
    expect(compareRuns(run(1), run(2), { reset: true }).conclusion).toBe("nondeterministic");
  });

  it("lists status, assertion and response differences", () => {
    const { differences } = compareRuns(
      { cases: [traced("a", { assertions: ["passed", "passed"], response: { id: 1 } })] },
      { cases: [traced("a", { status: "failed", assertions: ["passed", "failed"], response: { id: 2 } })] },
    );
    const subject = { caseId: "a", caseName: "case a", toolName: "t" };
    expect(differences).toStrictEqual([
      { ...subject, kind: "status", firstValue: "passed", secondValue: "failed" },
      { ...subject, kind: "assertion", path: "assertions[1]", firstValue: "passed", secondValue: "failed" },
      { ...subject, kind: "response", path: "id", firstValue: 1, secondValue: 2, hint: "numericDrift" },
    ]);
  });

  it("matches cases by id, and skips those that ran in neither run", () => {
    const notRun = { status: "notRun" };
    const result = compareRuns(
      { cases: [traced("a"), traced("b", notRun), traced("c", notRun), traced("d", { response: 1 })] },
      { cases: [traced("e"), traced("d", notRun), traced("b", notRun), traced("a")] },
    );
    expect(result).toMatchObject({ compared: 3, skipped: 2 });
    expect(result.differences).toMatchObject([
      { caseId: "d", kind: "status", firstValue: "passed", secondValue: "notRun" },
      { caseId: "e", kind: "status", firstValue: "notRun", secondValue: "passed" },
    ]);
  });

  it("compares the order of the tools", () => {
    const listing = (...toolNames) => ({ toolNames, cases: [] });
    expect(compareRuns(listing("a", "b", "c"), listing("a", "c", "b")).differences).toMatchObject([
      { caseId: "tools/list", path: "tools[1]", firstValue: "b", secondValue: "c" },
    ]);
    expect(compareRuns(listing("a", "b"), listing("b", "a"), { ignorePaths: ["tools"] }).differences).toEqual(
      [],
    );
  });

  it("counts what it ignores and what it does not list", () => {
    const wide = (n) => run({ at: [n, n], rows: Array(25).fill(n) });
    const result = compareRuns(wide(1), wide(2), { ignorePaths: ["at"] });
    expect(result).toMatchObject({ ignored: 2, unlisted: 15, conclusion: "nondeterministic" });
    expect(result.differences).toHaveLength(10);
    expect(compareRuns(wide(1), wide(2), { ignorePaths: ["at", "rows"] })).toMatchObject({
      ignored: 27,
      conclusion: "consistentWithoutReset",
    });
  });
});

describe("values in differences", () => {
  it.each([
    ["a key in JSON text", (s) => text(JSON.stringify({ token: s }))],
    ["a key higher on the path", (s) => text(JSON.stringify({ credentials: { list: [{ value: s }] } }))],
    ["a token shape in prose", (s) => text(`Use ghp_${s.repeat(3)} now`)],
    ["a token used as a key", (s) => run({ [`ghp_${s.repeat(3)}`]: 1 })],
    ["a value that only one run has", (s) => run(s.endsWith("1") ? { a: { password: s } } : {})],
    ["JSON text that only one run has", (s) => text(s.endsWith("1") ? `{"secrets":["${s}"]}` : "failed")],
    ["a known secret", (s) => text(`It is ${s.replace("hidden", "hiddenKnown")}`)],
  ])("masks %s, and still concludes on it", (_, make) => {
    const result = compareRuns(make("hidden1"), make("hidden2"), {
      secrets: ["hiddenKnown1", "hiddenKnown2"],
    });
    expect(result.conclusion).toBe("nondeterministic");
    expect(JSON.stringify(result)).toContain("[masked]");
    expect(JSON.stringify(result)).not.toContain("hidden");
  });

  it.each([
    ["sunny", "cloudy", "sunny", "cloudy"],
    ["token=abc", "token=def", "token=[masked]", "token=[masked]"],
  ])("keeps %s and %s in view within long text", (first, second, ...shown) => {
    const long = (middle) => text(`${"before ".repeat(900)}${middle}${" after".repeat(900)}`);
    const [{ firstValue, secondValue }] = compareRuns(long(first), long(second)).differences;
    expect(firstValue).toContain(shown[0]);
    expect(secondValue).toContain(shown[1]);
    expect(firstValue.length).toBeLessThan(210);
  });

  it("stays small and printable for very deep and very wide replies", () => {
    const deep = (leaf) => JSON.parse(`${"[".repeat(100_000)}${leaf}${"]".repeat(100_000)}`);
    const wide = Array(90).fill(Array(90).fill("x".repeat(90)));
    const result = compareRuns(run({ a: deep(1), b: deep(1), wide }), run({ a: deep(2) }));
    expect(result.differences).toHaveLength(3);
    expect(JSON.stringify(result).length).toBeLessThan(5000);
  });
});
