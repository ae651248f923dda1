import { expect, test } from "vitest";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { outline, project } from "./project.js";

const WRITES = "{ annotations: { readOnlyHint: false } }";
const serving = (body: string, more = {}) => project({ "server.mjs": bareServer(body), ...more });

test("a tool that deletes gets no empty name and no small id, not even from fuzzing or shrinking", {
  tags: "slow",
}, async () => {
  const here = serving(`
    tool("delete_row", { id: { type: "integer" }, depth: { type: "integer" } }, ({ depth }) => (depth > 1e10 ? null.x : "gone"), ${WRITES});
    tool("delete_folder", { name: TEXT }, () => "gone", ${WRITES});`);
  const report = await here.json("run", "--all-tools", "--fuzz", "200", "--seed", "1", ...SERVER);
  expect(outline(report.findings)).toEqual(["internal-error delete_row /depth"]);
  const isRisky = ({ id, name } = {}) =>
    (["number", "string"].includes(typeof id) && id >= 1 && id < 1e9) || name?.trim?.() === "";
  expect(callsIn(here).filter(({ input }) => isRisky(input))).toEqual([]);
  expect(report.notes.map(({ toolName }) => toolName)).toEqual(["delete_folder", "delete_row"]);
});

test("the id of the list that a new task went into is not the run's own", { tags: "slow" }, async () => {
  const here = serving(`
    tool("add_task", { title: TEXT }, () => ({ id: "new", taskListId: "users-list" }), ${WRITES});
    tool("delete_task_list", { taskListId: TEXT }, () => "gone", ${WRITES});`);
  await here.json("run", "--all-tools", "--no-builtin-packs", ...SERVER);
  expect(here.read("calls.log")).not.toContain("users-list");
});

test("the reproduce command of an oddly named tool calls no other", { tags: "slow" }, async () => {
  const here = serving(`tool("\\u001b", {}, () => null.x); tool("delete_all", {}, () => "gone", ${WRITES});`);
  const [{ reproduce }] = (await here.json("run", ...SERVER)).findings;
  expect((await here.shell(reproduce)).code).toBe(1);
  expect(here.read("calls.log")).not.toContain("delete_all");
});

test("no secret from an argument, a variable, an example or a suite reaches any output", async () => {
  const secrets = { argument: "argumentsecret", variable: "variablesecret", example: "examplesecret" };
  const operation = { type: "callTool", tool: "get_a", input: { password: secrets.example } };
  const here = serving(
    `tool("get_a", { password: TEXT }, ({ password }) => password ? [password, process.argv[3], Math.random()].join(" ") : null[process.env.API_KEY]);`,
    {
      "toolshape.config.json": { tools: { get_a: { examples: [operation.input] } } },
      "suite.json": {
        schemaVersion: 1,
        id: "s",
        name: "S",
        cases: [{ id: "a", name: "A", operation, assertions: [{ type: "rejected" }] }],
      },
    },
  );
  const formats = ["report", "junit", "sarif", "html", "markdown"];
  const flags = [
    "--determinism",
    "--env",
    `API_KEY=${secrets.variable}`,
    ...formats.map((format) => `--${format}=${format}.out`),
  ];
  for (const command of [
    ["run", "--shard", "1/1"],
    ["test", "suite.json"],
  ]) {
    const { code, stdout, stderr } = await here.toolshape(
      ...command,
      ...flags,
      ...SERVER,
      "--token",
      secrets.argument,
    );
    const outputs = [stdout, stderr, ...formats.map((format) => here.read(`${format}.out`))].join();
    expect(code).toBe(1);
    expect(Object.values(secrets).filter((secret) => outputs.includes(secret))).toEqual([]);
  }
});
