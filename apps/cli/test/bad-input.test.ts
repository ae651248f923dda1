import { expect, test } from "vitest";
import { bareServer } from "./bare-server.js";
import { project, SEARCH_SCHEMA } from "./project.js";

const FILES = {
  "schema.json": SEARCH_SCHEMA,
  "handler.cjs": "module.exports = () => 1;",
  "broken.json": '{\n  "type": oops\n}',
  "package.json": { name: "shop", version: "1.0.0", type: "module" },
  "tools.json": [
    { name: "a", inputSchema: {} },
    { name: "b", inputSchema: {} },
  ],
  "misspelt.json": { timeuot: 5 },
  "future.json": { tool: "toolshape", reportVersion: 2 },
  "server.mjs": bareServer('tool("send_mail", {}, () => "sent", { annotations: {} });'),
  "dies.mjs": 'console.error("SHOP_API_KEY is not set"); process.exit(3);',
};
const RUN = "run schema.json handler.cjs";

test.each([
  ["", /No command.*\n.*run, test/],
  ["rnu", /Unknown command "rnu"\.\n.*Did you mean run\?/],
  [`${RUN} --timout 5`, /Unknown flag --timout\.\n.*--timeout/],
  [`${RUN} --report.a=1`, /Unknown flag --report\.a/],
  [`${RUN} --timeout=abc`, /--timeout must be a whole number.*"abc"/],
  [`${RUN} --timeout=1e3`, /--timeout must be a whole number/],
  [`${RUN} --timeout=0`, /--timeout must be a whole number/],
  [`${RUN} --max-time 0`, /--max-time must be a number of seconds above 0/],
  [`${RUN} --max-time 5m`, /--max-time must be a number of seconds/],
  [`${RUN} --phases cases,`, /--phases has an empty name/],
  [`${RUN} --check gone.js`, /check gone\.js does not exist/],
  [`${RUN} --fail-on never,warning`, /never cannot go with/],
  [`${RUN} --ignore-path id`, /only for a run with --determinism/],
  ["run --fresh -- node server.mjs", /only for a handler/],
  [`${RUN} --report --json`, /--report needs a value/],
  [`${RUN} --json=yes`, /--json takes no value/],
  [`${RUN} --policy lenint`, /Did you mean lenient/],
  [`${RUN} --shard 3/2`, /--shard must be i\/n/],
  [`${RUN} --shard 1/2 --fuzz 5`, /same --seed/],
  [`${RUN} --fail-on regression`, /needs a baseline/],
  [`${RUN} --fail-on nondeterminism`, /Add --determinism/],
  [`${RUN} --baseline broken.json`, /broken\.json:2:11/],
  [`${RUN} --baseline broken.json --update-baseline`, /broken\.json:2:11/],
  [`${RUN} --report schema.json`, /would overwrite/],
  [`${RUN} --config misspelt.json`, /timeuot.*timeout/],
  [`${RUN} --case nothing`, /No case matches/],
  [`${RUN} --env UNSET_VARIABLE`, /not set/],
  [`${RUN} --reset-cmd a&&b`, /without a shell/],
  [`${RUN} --session s.json`, /only for a server/],
  [`${RUN} extra`, /Unexpected argument "extra"/],
  ["run", /nothing to test/],
  ["run schema.json", /give a schema and a handler/],
  ["run node server.mjs", /no schema file "node".*after --/],
  ["run missing.json handler.cjs", /missing\.json/],
  ["run broken.json handler.cjs", /broken\.json:2:11/],
  ["run package.json handler.cjs", /package\.json/],
  ["run tools.json handler.cjs", /--tool: a, b/],
  ["run schema.json missing.js", /missing\.js/],
  ["generate schema.json --junit x.xml", /not of generate/],
  ["run -- node server.mjs", /send_mail.*readOnlyHint[\s\S]*--all-tools/],
  ["run --tool send_mial -- node server.mjs", /Did you mean send_mail/],
  ["run -- node dies.mjs", /SHOP_API_KEY is not set[\s\S]*SHOP_API_KEY/],
  ["run --url http://toolshape.invalid/mcp", /--allow-remote/],
  ["run --determinism --session s.json -- node server.mjs", /--determinism cannot go with --session/],
  ["replay schema.json handler.cjs", /not the report of a run/],
  ["merge future.json", /version 2[\s\S]*Upgrade/],
])("toolshape %s exits 2 with the cause and the remedy", async (line, message) => {
  const here = project(FILES, { SHOP_API_KEY: "made-up-value-123" });
  const { code, stdout, stderr } = await here.toolshape(...line.split(" ").filter(Boolean));
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at |fault in toolshape|made-up-value/m);
  expect(here.read("broken.json")).toBe(FILES["broken.json"]);
});

test("values stay as they were typed, and a switch takes no word", async () => {
  const here = project({ "007": SEARCH_SCHEMA, "handler.cjs": FILES["handler.cjs"] });
  const report = await here.json("run", "--update-baseline", "007", "handler.cjs", "--baseline", "1e3");
  expect(report.schema).toBe("007");
  expect(here.has("1e3")).toBe(true);
});

test("the help has examples, and fits 80 columns", async () => {
  for (const command of [[], ["run"], ["test"], ["lint"], ["generate"], ["replay"], ["merge"]]) {
    const { code, stdout } = await project().toolshape(...command, "--help");
    expect(code).toBe(0);
    expect(stdout).toContain(`Examples:\n  toolshape ${command[0] ?? "run"}`);
    expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
  }
});
