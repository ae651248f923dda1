import { assertContract } from "@toolshape/testing";
import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { bareServer } from "./bare-server.js";
import { errorsOf, hasBubblewrap, outline, project } from "./project.js";

const notes = ({ isMended = false } = {}) => `
import { writeFileSync } from "node:fs";
const notes = [{ id: "n-4821", text: "Plans" }];
const TEXT = { type: "string", maxLength: 200 };
function tool(name, properties, run) {
  const handler = (input) => {
    console.log("calling", name);
    for (const key of Object.keys(properties))
      if (typeof input[key] !== "string" || [...input[key]].length > 200) throw new Error("bad " + key);
    return run(input);
  };
  return { name, description: name, inputSchema: { type: "object", properties, required: Object.keys(properties) }, handler };
}
export const reading = [
  tool("list_notes", {}, () => notes),
  tool("get_note", { id: TEXT }, ({ id }) => {
    const note = notes.find((each) => each.id === id);
    if (!note) throw new Error("Note not found");
    return { ...note, tags: note.tags${isMended ? "?" : ""}.join() };
  }),
];
export const add = tool("create_note", { text: TEXT }, ({ text }) => {
  writeFileSync("written.txt", text);
  notes.push({ id: "n-" + notes.length, text: text.replace(/[^ -~]/g, "?"), tags: [] });
  return { id: notes.at(-1).id };
});`;

const QUICK = "--no-builtin-packs";

test("a module's tools get a server's defaults, values from replies, rerun, replay and baselines", async () => {
  const here = project({ "tools.mjs": notes(), "mended.mjs": notes({ isMended: true }) });
  const passed = await here.toolshape("run", QUICK, "mended.mjs", "--baseline", "base.json");
  expect(passed).toMatchObject({ code: 0, stdout: expect.stringMatching(/^toolshape run: mended\.mjs\n/) });

  const report = await here.json(
    "run",
    QUICK,
    "tools.mjs",
    "--baseline",
    "base.json",
    "--report",
    "report.json",
  );
  expect(report).toMatchObject({ code: 1, policy: "lenient", baselineDiff: { hasRegressions: true } });
  expect(errorsOf(report)).toMatchObject([
    { check: "internal-error", toolName: "get_note", input: { id: "n-4821" } },
  ]);
  expect(report.tools.filter(({ skipped }) => skipped)).toMatchObject([{ name: "create_note" }]);
  expect(here.has("written.txt")).toBe(false);
  expect(JSON.stringify(report)).not.toContain("module-host");
  expect(report.protocol).toBeUndefined();

  expect(await here.shell(report.findings[0].reproduce)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("join"),
  });
  expect((await here.toolshape("replay", "report.json", "tools.mjs")).code).toBe(1);
  expect((await here.toolshape("replay", "report.json", "mended.mjs")).code).toBe(0);
});

test.skipIf(!hasBubblewrap)(
  "--sandbox calls the tools that write, and the scenarios read their writes back",
  { tags: "slow" },
  async () => {
    const here = project({ "tools.mjs": notes({ isMended: true }) });
    const report = await here.json("run", QUICK, "--sandbox", "tools.mjs");
    expect(errorsOf(report).map(({ check }) => check)).toEqual(["corrupted-write"]);
    expect(here.has("written.txt")).toBe(false);
  },
);

test("lint reads a module, and calls nothing", { tags: "slow" }, async () => {
  const here = project({ "tools.mjs": notes().replace('"create_note"', '"create note!"') });
  expect(await here.json("lint", "tools.mjs#reading")).toMatchObject({ code: 0, findings: [] });
  const report = await here.json("lint", "--client", "openai", "tools.mjs");
  expect(errorsOf(report)).toMatchObject([
    { check: "client-rejects", reproduce: "toolshape lint --client openai tools.mjs" },
  ]);
});

slowAfterFirst(test).each([
  [["helpers.mjs"], "Its exports are: limit (number), search (function)."],
  [["schema.json", "helpers.mjs"], "Its exports are: limit (number), search (function)."],
  [["schema.json", "helpers.mjs#limit"], "no function as `limit`"],
  [["helpers.mjs", "--protocol", "2025-06-18"], "--protocol is only for a server"],
  [["helpers.mjs", "--fresh"], "--fresh is only for a handler"],
  [["helpers.mjs", "--", "node"], "Both a module of tools and a server"],
  [["gone.ts#a"], "The module gone.ts does not exist"],
  [["{ type", "helpers.mjs#search"], "The schema on the command line is not JSON"],
])("run %j is exit 2", async (words, message) => {
  const here = project({
    "helpers.mjs": "export const limit = 3; export function search() {}",
    "schema.json": { type: "object" },
  });
  expect(await here.toolshape("run", ...words)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});

const schema = {
  type: "object",
  properties: { password: { type: "string", description: "It's optional" }, code: { type: "string" } },
  required: ["code"],
};
const FAILS_BEHIND_EXAMPLE = `(input) => {
  if (process.env.MODE !== "live" || input?.code !== "K-77") throw new Error("no");
  return input.missing.field;
}`;

slowAfterFirst(test).each([
  ["a handler", (here) => [here.path("handler.cjs"), { schema, examples: [{ code: "K-77" }] }]],
  ["a module", (here) => [here.path("tools.cjs"), { values: { code: "K-77" } }]],
  [
    "a server",
    (here) => [
      { command: "node", args: ["server.mjs"], cwd: here.path("inner") },
      { tools: { get_code: { examples: [{ code: "K-77" }] } } },
    ],
  ],
])("the reproduce command of a library's finding works, for %s", async (_, argumentsIn) => {
  const here = project({
    "handler.cjs": `module.exports = ${FAILS_BEHIND_EXAMPLE}`,
    "tools.cjs": `exports.getCode = { inputSchema: ${JSON.stringify(schema)}, execute: ${FAILS_BEHIND_EXAMPLE} }`,
    "inner/server.mjs": bareServer(`tool("get_code", { code: TEXT }, ${FAILS_BEHIND_EXAMPLE});`),
  });
  const [tested, options] = argumentsIn(here);
  const packs = [{ name: "own", payloads: [{ name: "own-quote", tag: "own", value: "'" }] }];
  const all = { ...options, env: { MODE: "live" }, builtinPacks: false, packs };
  const { report } = await assertContract(tested, all).catch((thrown) => thrown);
  const finding = report.findings.find(({ check }) => check === "internal-error");
  expect(finding.reproduce).not.toContain("[masked]");
  const { stdout, stderr } = await here.shell(
    finding.reproduce.replace("toolshape run", "toolshape run --json"),
  );
  expect(stdout, stderr).not.toBe("");
  expect(outline(JSON.parse(stdout).findings)).toContain(outline([finding])[0]);
});

test.each([
  [{ search: { inputSchema: {}, execute() {} } }, "cannot be passed as values.\nPass the path"],
  ["http://127.0.0.1:1/mcp", "goes in an object"],
])("assertContract refuses %j, with the remedy in the message", async (tested, message) => {
  await expect(assertContract(tested)).rejects.toThrow(message);
});
