import { expect, test } from "vitest";
import { scoreOf } from "../src/published/score.js";

const finding = (fields) => ({ severity: "error", path: "", message: "", evidence: "", ...fields });
const score = (findings, labels, tools = []) => scoreOf({ findings, tools, durationMs: 0 }, labels);

test.each([
  [{ tools: ["get_a"] }, "noise"],
  [{ tools: ["get_c"] }, undefined],
  [{ path: "/r" }, undefined],
  [{ says: /no reply/ }, "noise"],
  [{ says: /died/ }, undefined],
  [{ check: "crash" }, undefined],
])("the sign %j gives a shared hang the label %s", (sign, verdict) => {
  const hang = finding({
    check: "hang",
    path: "/q",
    evidence: "no reply",
    sharedBy: [{ toolName: "get_a" }],
  });
  const { errors } = score([hang], [{ verdict: "noise", signs: [{ check: "hang", ...sign }] }]);
  expect(errors.map(({ label }) => label?.verdict)).toEqual([verdict]);
});

test("a known fault is found by a warning, and not by an error that an earlier label calls false", () => {
  const label = (verdict, check) => ({ verdict, signs: [{ check }] });
  const { errors, faults } = score(
    [finding({ check: "ssrf", severity: "warning" }), finding({ check: "hang" })],
    [label("real", "ssrf"), label("false", "hang"), label("real", "hang")],
  );
  expect(faults.map(({ isFound }) => isFound)).toEqual([true, false]);
  expect(errors).toHaveLength(1);
});

test("a tool that only the stand-in upstream answered is not entered", () => {
  const reach = { validAccepted: 1 };
  const { tools } = score([], [], [{ reach }, { reach, standInOnly: true }, { reach: { validAccepted: 0 } }]);
  expect(tools.map(({ isEntered }) => isEntered)).toEqual([true, false, false]);
});
