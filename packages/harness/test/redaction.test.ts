import { abbreviateText, maskText } from "@toolshape/core";
import { jsonChunks } from "@toolshape/files";
import { expect, test } from "vitest";
import { testTarget } from "../src/index.js";
import { crash, refusal, SECRET, scriptedServer, TEXT, tool } from "./scripted.js";

test("a secret is in no case name, description or value source", async () => {
  const report = await testTarget(
    scriptedServer({
      list_accounts: tool({}, () => ({ accounts: [{ id: SECRET }] })),
      get_account: tool({ account_id: TEXT }, ({ account_id: id }) =>
        id === SECRET ? null.x : refusal("no"),
      ),
      get_mode: tool({ mode: { enum: ["plain", SECRET] } }, ({ mode }) => (mode === SECRET ? null.y : "ok")),
    }),
  );
  expect(report.findings.some(({ valueSources }) => valueSources)).toBe(true);
  expect(report.findings.map(({ reproduce }) => reproduce)).toContainEqual(
    expect.stringContaining("valid-mode=*"),
  );
  expect(JSON.stringify(report)).not.toContain(SECRET);
});

test("what a cut or a logger leaves of a secret is masked", () => {
  const long = "q7Zr".repeat(10) + "w9Xk".repeat(10);
  expect(maskText(abbreviateText(`seen ${long}`, 60), [long])).toBe("seen [masked]… [85 characters]");
  expect(maskText(`${long.slice(30)} was seen`, [long])).toBe("[masked] was seen");
  expect(maskText("log: second-line-of-it", ["first-line-of-it\nsecond-line-of-it"])).toBe("log: [masked]");
  expect(maskText("QUJD\nREVG\n-----END PRIVATE KEY-----\ndone")).toBe("[masked]\ndone");
  expect(maskText("password is wrong…", ["my-long-password"])).toBe("password is wrong…");
});

test.each(["", "a"])("no cut splits an emoji that follows %j", async (lead) => {
  const emoji = `${lead}${"😀".repeat(1500)}${lead}`;
  const run = ({ q }) => (q === "" ? crash(emoji) : refusal(emoji));
  const report = await testTarget(scriptedServer({ get_a: tool({ q: TEXT }, run) }));
  expect(JSON.stringify(report)).not.toMatch(/\\ud[89a-f]/);
});

test("a written report has no lone surrogate, and keeps text that only spells one", () => {
  const text = [...jsonChunks({ "a\ud83d": ["\ude00b", "\\ud83d", "😀"] })].join("");
  expect(JSON.parse(text)).toEqual({ "a\ufffd": ["\ufffdb", "\\ud83d", "😀"] });
});
