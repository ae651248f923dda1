import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { plantSamples } from "../src/values/samples.js";
import { described, folderWith, giving, removeFolders, run, taking, write } from "./launched.js";
import { crash, INTEGER, refusal, TEXT, tool, WRITES } from "./scripted.js";

afterAll(removeFolders);

describe.concurrent("a tool is entered by", () => {
  test.each([
    ["a layout of time", "start", "10:30", described("As HH:MM")],
    ["a layout of a date", "day", "15/01/2024 10:30:00", described("Format: DD/MM/YYYY HH:mm:ss")],
    ["a named format", "when", "0 0 1 1 *", described("A cron expression")],
    ["an example", "zone", "Asia/Tokyo", described("The zone, e.g. Asia/Tokyo")],
    ["a quoted value", "mode", "slow", described("Either 'fast' or 'slow'.")],
    [
      "a line of the tool's description",
      "unit",
      "kelvin",
      { description: "Converts.\nunit: one of celsius, kelvin" },
    ],
    ["a file's ending", "path", "example.sheet.xml", described("Should end with .sheet.xml")],
    ["a choice in the refusal", "board", "beta", { says: "Unknown board. Available boards: alpha, beta" }],
    ["a list under the refusal", "board", "beta", { says: "Valid choices are:\n- alpha\n- beta" }],
    ["a prefix in the refusal", "account", "acc_example", { says: "account must start with 'acc_'" }],
    ["a range of one cell", "range", "A1:A1", described("Cells, as in A1:D9")],
    ["a usual revision", "revision", "HEAD", {}],
  ])("%s", async (_, key, wanted, more) => {
    const { plainOf } = await run({ get_a: taking(key, wanted, more) });
    expect(plainOf("get_a")).toEqual({ [key]: wanted });
  });

  test.each([
    ["an argument", { args: ["--default-project=tea"] }],
    ["an argument with no name", { args: ["tea"] }],
    ["a variable", { passedEnv: { SHOP_PROJECT: "tea" } }],
    ["the config's values", { values: { project: "tea" } }],
  ])("%s", async (_, options) => {
    expect((await run({ get_a: taking("project", "tea") }, options)).plainOf("get_a")).toEqual({
      project: "tea",
    });
  });

  test.each([
    ["Available vaults:\n- my work\n- home"],
    ["Found 2 vaults: my work, home"],
    ["1. **my work** (12 notes)"],
    [{ vaults: [{ title: "my work" }] }],
  ])("the reply %j", async (reply) => {
    const { plainOf } = await run({ list_vaults: giving(reply), get_note: taking("vault", "my work") });
    expect(plainOf("get_note")).toEqual({ vault: "my work" });
  });

  test("an absolute path, where the refusal asks for one", async () => {
    const save = tool(
      { path: TEXT },
      ({ path }) => (isAbsolute(path) ? "done" : refusal("path must be absolute")),
      {
        annotations: WRITES,
      },
    );
    const cwd = folderWith();
    expect((await run({ save_a: save }, { cwd })).plainOf("save_a")).toEqual({
      path: join(cwd, "example.txt"),
    });
  });

  test("a real repository and a file in it, one property at a time", async () => {
    const cwd = folderWith("a.txt", "code/shop/.git/HEAD", "code/shop/tea.c");
    const blame = tool({ repo_path: TEXT, file: TEXT }, ({ repo_path, file }) => {
      if (!existsSync(resolve(cwd, repo_path, ".git"))) return refusal("not a repository");
      return file === "tea.c" ? "done" : refusal(`${file} is not tracked`);
    });
    expect((await run({ get_blame: blame }, { cwd })).plainOf("get_blame")).toEqual({
      repo_path: join(cwd, "code/shop"),
      file: "tea.c",
    });
  });

  test("a file under a named root", async () => {
    const { plainOf } = await run(
      { read_a: taking("path", "plans/tea.md") },
      { args: [folderWith("plans/tea.md")] },
    );
    expect(plainOf("read_a")).toEqual({ path: "plans/tea.md" });
  });

  test("two properties that it refuses in the same words", async () => {
    const zone = { ...TEXT, description: "e.g. Asia/Tokyo" };
    const convert = tool({ from: zone, to: zone }, ({ from, to }) =>
      from === to && to === "Asia/Tokyo" ? "done" : refusal("No."),
    );
    expect((await run({ get_a: convert })).plainOf("get_a")).toEqual({
      from: "Asia/Tokyo",
      to: "Asia/Tokyo",
    });
  });

  test("what another tool has just made, and only once", async () => {
    const made = new Set();
    const create = tool(
      { file_path: { ...TEXT, description: "Ends with .chart" } },
      ({ file_path }) =>
        file_path.endsWith(".chart") && made.size < made.add(file_path).size ? "made" : refusal("No."),
      { annotations: WRITES },
    );
    const edit = tool(
      { file_path: TEXT },
      ({ file_path }) => (made.has(file_path) ? "done" : refusal("No.")),
      {
        annotations: WRITES,
      },
    );
    const { plainOf, report } = await run({ new_chart: create, edit_chart: edit });
    expect(plainOf("edit_chart")).toEqual({ file_path: "example.chart" });
    expect(report.findings).toEqual([]);
  });
});

describe.concurrent("where a refusal is about no property", () => {
  const zone = { ...TEXT, description: "e.g. Asia/Tokyo" };

  test.each([
    ["a source and a destination get two names", (from, to) => from !== to, "example-2"],
    ["one name stays if a second is no help", () => false, "example"],
  ])("%s", async (_, accepts, to) => {
    const compare = tool({ from: TEXT, to: TEXT }, ({ from, to }) =>
      from === "example" && accepts(from, to) ? "done" : refusal("Bad index."),
    );
    expect((await run({ get_a: compare })).plainOf("get_a")).toEqual({ from: "example", to });
  });

  test.each([
    ["an optional property joins the values that were found", true, { cells: "A1:A1" }],
    ["none is added to an input that gets in", false, {}],
  ])("%s", async (_, needsCells, added) => {
    const get_a = tool(
      { zone, cells: { ...TEXT, description: "As in A1:D9" } },
      (input) => {
        if (input.zone !== "Asia/Tokyo") return refusal("Unknown zone.");
        return !needsCells || input.cells === "A1:A1" ? "done" : refusal("A parameter is invalid.");
      },
      { optional: ["cells"] },
    );
    expect((await run({ get_a })).plainOf("get_a")).toEqual({ zone: "Asia/Tokyo", ...added });
  });
});

test.each([
  ["gets a real name", "Book"],
  ["keeps its plain input if no name is real", "example"],
])("a read that answers not found as a success %s", async (_, real) => {
  const get_type = tool({ type: TEXT }, ({ type }) =>
    type === "Book" && real === type ? "type Book" : "Type not found",
  );
  const { plainOf, report } = await run({ list_types: giving("- Query\n- Book"), get_type });
  expect(plainOf("get_type")).toEqual({ type: real });
  expect(report.findings).toEqual([]);
});

test("a refused input is sent again once another tool has written", async () => {
  const { report } = await run({
    get_chart: tool({ title: TEXT }, ({ title }, { state }) =>
      state.title === title ? "done" : refusal("No."),
    ),
    new_chart: tool(
      { title: TEXT },
      ({ title }, { state }) => void Object.assign(state, { title: state.title ?? title }),
      { annotations: WRITES },
    ),
  });
  expect(report.findings).toEqual([]);
});

test("a value from prose is fetched again after a restart", async () => {
  let starts = 0;
  const idIn = ({ state }) => {
    state.id ??= 100 + ++starts;
    return state.id;
  };
  const { report } = await run({
    list_jobs: tool({}, (_, process) => `Running with ID ${idIn(process)}.`),
    get_job: tool({ job_id: INTEGER, note: TEXT }, ({ job_id, note }, process) => {
      if (job_id !== idIn(process)) return refusal("No such job");
      return note === "" ? crash() : "done";
    }),
  });
  expect(report.findings).toMatchObject([{ check: "crash", valueSources: [{ toolName: "list_jobs" }] }]);
  expect(report.findings[0].needsEarlierCalls).toBeUndefined();
});

test("the fault that the made-up input met is still reported", async () => {
  const get = tool({ zone: { ...TEXT, description: "e.g. Asia/Tokyo" } }, ({ zone }) =>
    zone === "example" ? crash() : "done",
  );
  const { report, plainOf } = await run({ get_a: get });
  expect(plainOf("get_a")).toEqual({ zone: "Asia/Tokyo" });
  expect(report.findings).toMatchObject([{ check: "crash" }]);
});

test.each([
  ["a tool that stays shut", () => crash(), refusal("No."), ["crash", "never-accepted"]],
  ["a tool that is entered later", () => crash(), "done", ["crash"]],
  ["no tool, if it happens only once", (isFirst) => (isFirst ? crash() : refusal("No.")), "done", []],
])("a crash that the search meets is reported for %s", async (_, onFast, onSlow, checks) => {
  let tries = 0;
  const get_a = tool({ mode: { ...TEXT, description: "Either 'fast' or 'slow'." } }, ({ mode }) => {
    if (mode === "fast") return onFast(++tries === 1);
    return mode === "slow" ? onSlow : refusal("No.");
  });
  const { report } = await run({ get_a });
  expect(report.findings.map(({ check }) => check)).toEqual(checks);
});

test("the sample repository is one that git accepts, with staged and unstaged changes", async () => {
  const cwd = folderWith();
  const plant = async (entries) => {
    for (const { path, content } of entries) write(path, content);
  };
  await plantSamples({ plant }, { launch: { cwd }, roots: [] });
  const git = (...args) =>
    execFileSync("git", args, { cwd: join(cwd, "toolshape-repository"), encoding: "utf8" });
  expect(git("fsck", "--strict")).toBe("");
  expect(git("log", "--format=%s")).toBe("Add a line\nStart\n");
  expect(git("status", "--porcelain")).toBe(" M notes.txt\nMM plan.txt\n");
});
