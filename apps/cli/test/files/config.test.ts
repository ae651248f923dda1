import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { inScratchFolder, refusal, save } from "../../../../packages/files/test/scratch-folder.js";
import schema from "../../config.schema.json" with { type: "json" };
import { readConfig } from "../../src/files/config.js";
import { CONFIG_SCHEMA } from "../../src/files/config-schema.js";

inScratchFolder();

const read = (content) => readConfig(save("a.json", content));

test("the usual names are found, one at a time", async () => {
  expect(await readConfig(undefined)).toEqual({});
  save("toolshape.config.yml", "fuzz: 5");
  expect(await readConfig(undefined)).toEqual({ file: "toolshape.config.yml", fuzz: 5 });
  save("toolshape.config.json", {});
  expect((await refusal(readConfig(undefined))).message).toContain(
    "toolshape.config.json and toolshape.config.yml",
  );
  expect((await refusal(readConfig("gone.yaml"))).message).toContain("does not exist");
});

test("strings, lists and maps all become lists", async () => {
  const written = {
    $schema: "config.schema.json",
    configVersion: 1,
    tool: "read_*",
    case: ["a", "b"],
    env: { PORT: 8080, MODE: "a=b" },
    header: { "X-Team": "blue" },
    failOn: ["warning, regression", "nondeterminism"],
    builtinPacks: false,
  };
  expect(await read(written)).toEqual({
    file: "a.json",
    tool: ["read_*"],
    case: ["a", "b"],
    env: ["PORT=8080", "MODE=a=b"],
    header: ["X-Team: blue"],
    failOn: ["warning", "regression", "nondeterminism"],
    builtinPacks: false,
  });
});

test("paths start at the config's folder, and package names stay", async () => {
  save("ci/ours.yaml", "");
  const written = {
    baseline: "base.json",
    html: "../out/a.html",
    report: "/dev/stdout",
    pack: "ours.yaml",
    packs: ["@team/pack", "../gone"],
  };
  expect(await readConfig(save("ci/a.json", written))).toEqual({
    file: "ci/a.json",
    baseline: "ci/base.json",
    html: "out/a.html",
    report: "/dev/stdout",
    pack: ["ci/ours.yaml", "@team/pack", "./gone"],
  });
});

test("any name can be a tool's", async () => {
  const { tools } = await read('{"tools": {"__proto__": {"timeout": 5}}}');
  expect(Object.entries(tools)).toEqual([["__proto__", { timeout: 5 }]]);
  expect(tools.constructor).toBeUndefined();
});

test("every error is listed at once, with its place", async () => {
  const error = await refusal(
    read({
      "fail-on": "warning",
      tools: { search: { exampels: [], freeText: ["query"], timeout: 0 } },
      ignore: [{ check: "ssrf", reason: " " }, { check: "hang" }],
      shard: "half",
      timeout: "5s",
      header: ["Bearer hunter2"],
      failOn: "warnings",
    }),
  );
  expect(error.code).toBe("bad-config");
  expect(error.message.split("\n").map((line) => line.trim())).toEqual([
    "The config a.json is not valid:",
    'fail-on: unknown key; did you mean "failOn"?',
    'tools.search.exampels: unknown key; did you mean "examples"?',
    "tools.search.timeout: expected 1 or more, not 0",
    'tools.search.freeText[0]: expected a JSON pointer such as "/query", not "query"',
    'ignore[0].reason: expected text that is not blank, not " "',
    "ignore[1].reason: missing. Say why the finding is acceptable.",
    'shard: expected a share such as "1/4", not "half"',
    'header[0]: expected "Name: value"',
    'timeout: expected a whole number, not "5s"',
    expect.stringMatching(/^failOn: expected any of .*did you mean "warning"\?$/),
  ]);
});

test.each([
  [{ configVersion: 2, future: true }, "has version 2"],
  [{ maxTime: 0 }, "maxTime: expected more than 0"],
  [{ phases: "cases,," }, "phases: expected names separated by commas"],
  [{ command: "node" }, "command: unknown key"],
  [[], "the whole file: expected a map"],
  [{ shard: "3/2" }, "shard: there is no share 3 of 2"],
  ['{"__proto__": {}}', "__proto__: unknown key"],
])("%j is refused", async (content, message) => {
  expect((await refusal(read(content))).message).toContain(message);
});

test("the published schema is valid, and describes each key", () => {
  expect(new Ajv().validateSchema(schema)).toBe(true);
  expect(Object.values(schema.properties).filter((key) => !key.description)).toEqual([]);
});

test("the published schema is current; if not, run `npm run schema` in apps/cli", () => {
  expect(schema).toEqual(CONFIG_SCHEMA);
});

test("the config may go beyond a flag's limits", async () => {
  const written = { fuzz: 2_000_000, workers: 300, stderrLines: 200_000, seed: -1e20 };
  expect(await read(written)).toMatchObject(written);
});
