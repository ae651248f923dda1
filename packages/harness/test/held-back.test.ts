import { createBaseline, diffBaseline } from "@toolshape/diff";
import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { replayFindings, testTarget } from "../src/index.js";
import { toolSubject } from "../src/judging/subject.js";
import { chooseTools } from "../src/planning/choose-tools.js";
import { UNLIKELY_ID } from "../src/planning/held-back.js";
import { planCases } from "../src/planning/plan-cases.js";
import { INTEGER, outline, scriptedServer, TEXT, tool, WRITES } from "./scripted.js";

const DESTROYS = { destructiveHint: true };
const BOOLEAN = { type: "boolean" };
const ALL = { allTools: true, fuzz: { count: 100, seed: 1 } };

/** It accepts anything, so that the checks send their controls too. */
const lax = (properties, annotations, more = {}) =>
  tool(properties, () => "done", { unchecked: true, annotations, ...more });

async function run(tools, options = {}) {
  const server = scriptedServer(tools);
  const report = await testTarget(server, { ...ALL, ...options });
  return {
    report,
    inputs: server.log.calls.filter(({ toolName }) => toolName in tools).map(({ input }) => input ?? {}),
  };
}

const isRow = (value) => value === undefined || Number(value) < 1e9;
const isEmpty = (value) =>
  !value || /^\s*$|^\{\}$/.test(typeof value === "string" ? value : JSON.stringify(value));
const STATUS = { enum: ["open", "done"] };

slowAfterFirst(test).each([
  ["a small number", { row: INTEGER }, [], ({ row }) => isRow(row)],
  [
    "a small number as text",
    { ticket: { type: "string", pattern: "^\\d+$" } },
    [],
    ({ ticket }) => isRow(ticket),
  ],
  [
    "a small number in a list",
    { rows: { type: "array", items: INTEGER } },
    [],
    ({ rows }) => [rows].flat().some(isRow),
  ],
  ["a name from its schema", { name: { ...TEXT, default: "main" } }, [], ({ name }) => name === "main"],
  [
    "only a reason and a limit",
    { id: TEXT, reason: TEXT, limit: INTEGER },
    ["id", "limit"],
    ({ id }) => isEmpty(id),
  ],
  ["a blank name", { title: TEXT }, [], ({ title }) => isEmpty(title)],
  ["an empty filter", { filter: { type: "object" } }, [], ({ filter }) => isEmpty(filter)],
  ["no filter", { owner: TEXT, status: STATUS }, ["owner", "status"], ({ owner }) => isEmpty(owner)],
  [
    "consent",
    { id: TEXT, confirm: BOOLEAN, force: BOOLEAN },
    ["force"],
    ({ confirm, force }) => confirm === true || force === true,
  ],
])(
  "a tool that destroys is never sent %s, and one that only writes is",
  async (_, properties, optional, isHarmful) => {
    for (const tools of [
      { delete_a: lax(properties, WRITES, { optional }) },
      { close_a: lax(properties, DESTROYS, { optional }) },
    ]) {
      const { report, inputs } = await run(tools);
      expect(inputs.filter(isHarmful)).toEqual([]);
      expect(report.results[0]).toMatchObject({ category: "valid", classification: "success" });
      expect(report.results.filter(({ random }) => !random).length).toBeGreaterThan(3);
      expect(report.notes.map(({ message }) => message)).toContainEqual(
        expect.stringMatching(/^\d+ case.*--sandbox/),
      );
    }
    expect((await run({ close_a: lax(properties, WRITES, { optional }) })).inputs.some(isHarmful)).toBe(true);
  },
);

test("the user's example is sent, but its number under no other name", async () => {
  const examples = [{ row: 3, confirm: true }];
  const tools = {
    delete_a: lax({ row: INTEGER, sheet: { enum: [3] }, confirm: BOOLEAN }, WRITES, { optional: ["sheet"] }),
  };
  const { inputs } = await run(tools, { tools: { delete_a: { examples } } });
  expect(inputs[0]).toEqual(examples[0]);
  expect(inputs.filter(({ row, sheet }) => (isRow(row) && row !== 3) || sheet === 3)).toEqual([]);
});

test("a real row from an example gets no made-up count", async () => {
  const examples = [{ row: 3, count: 1 }];
  const tools = { delete_rows: lax({ row: INTEGER, count: INTEGER }, WRITES) };
  const { inputs } = await run(tools, { tools: { delete_rows: { examples } } });
  expect(new Set(inputs.filter(({ row }) => row === 3).map(({ count }) => count))).toEqual(new Set([1]));
});

test("what this run made is deleted, however small its id", async () => {
  const { inputs } = await run({
    create_note: tool({}, () => ({ id: 4 }), { annotations: WRITES }),
    delete_note: lax({ id: INTEGER }, WRITES),
  });
  expect(inputs).toContainEqual({ id: 4 });
});

test("a tool that destroys and takes no name or filter is called only with an example", async () => {
  const tools = {
    get_a: tool({}, () => "ok"),
    clear_tasks: lax({ status: STATUS }, WRITES, { optional: ["status"] }),
  };
  expect((await run(tools)).report.tools[1].skipped).toContain("--sandbox");
  expect(
    (await run(tools, { tools: { clear_tasks: { examples: [{}] } } })).report.tools[1].skipped,
  ).toBeUndefined();
});

test.each([
  [(force) => Boolean(force), ["meaning-changed delete_a /force"]],
  [(force) => force === true, []],
])('"false" that acts as true is found with no true sent: %s', async (isForced, expected) => {
  const script = ({ force }) => (isForced(force) ? "removed" : "kept");
  const delete_a = tool({ id: TEXT, force: BOOLEAN }, script, { unchecked: true, annotations: WRITES });
  const { report, inputs } = await run({ delete_a });
  expect(outline(report.findings.filter(({ check }) => check === "meaning-changed"))).toEqual(expected);
  expect(inputs.filter(({ force }) => force === true)).toEqual([]);
});

test.each(["repo_path", "repository", "folder"])(
  "a tool that writes always gets its %s, unlike one that reads",
  async (key) => {
    const properties = { [key]: TEXT, message: TEXT };
    const fails = ({ message }) => (message?.length > 50 ? null.x : "done");
    const sentTo = async (annotations) =>
      (await run({ commit: tool(properties, fails, { unchecked: true, annotations }) })).inputs;
    const inputs = await sentTo(WRITES);
    expect(inputs.filter((input) => isEmpty(input[key]))).toEqual([]);
    expect(inputs.some(({ message }) => message === undefined)).toBe(true);
    expect((await sentTo({ readOnlyHint: true })).some((input) => isEmpty(input[key]))).toBe(true);
  },
);

test("a sandbox holds nothing back", async () => {
  const listed = { name: "delete_a", ...lax({ row: INTEGER, path: TEXT }, DESTROYS).definition };
  const options = { sandbox: true };
  const subject = toolSubject(listed, chooseTools([listed], options)[0].role, options);
  const { all, heldBack } = await planCases({
    subject,
    options,
    payloads: { packs: [], probes: new Map() },
    toolIndex: 0,
  });
  expect(heldBack).toBe(0);
  expect(all[0].value.row).toBeLessThan(UNLIKELY_ID);
  expect(all.map(({ name }) => name)).toContain("no-arguments");
});

test("an earlier report's harmful input is not replayed, and its absence is no regression", async () => {
  const closing = (annotations) => ({
    close_a: tool({ row: INTEGER }, ({ row }) => (row < 0 ? null.x : "done"), { annotations }),
  });
  const { report: before } = await run(closing(WRITES));
  const server = scriptedServer(closing(DESTROYS));
  const { findings } = await replayFindings(server, before, ALL);
  expect(findings).toMatchObject([{ status: "unchecked", reason: expect.stringContaining("--sandbox") }]);
  expect(server.log.calls).toEqual([]);
  expect(diffBaseline(createBaseline(before), (await run(closing(DESTROYS))).report).hasRegressions).toBe(
    false,
  );
});
