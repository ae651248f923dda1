import { search } from "@toolshape/examples";
import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { project } from "./project.js";

const FAULTY = `
  tool("get_a", { q: TEXT, r: TEXT }, ({ q, r }) => q.match(/./)[0] + r.match(/./)[0]);
  tool("get_b", { n: { type: "integer", maximum: 5 } }, ({ n }) => String(n), { unchecked: true });
  tool("get_c", { id: TEXT }, () => { throw new Error("not found"); });
  tool("get_d", { q: TEXT }, ({ q }) => (q.length > 5000 ? null.x : "d"));
  tool("put_e", {}, () => "e", { annotations: {} });`;
const PLAIN_ONLY = ["--case", "valid-object"];
const statuses = ({ findings }) =>
  findings
    .filter(({ finding }) => finding.severity === "error")
    .map(({ finding, status }) => `${finding.toolName ?? finding.check} ${status}`);

test("replay sends only the findings' inputs, and says which are mended", async () => {
  const here = project({ "server.mjs": bareServer(FAULTY) });
  const report = await here.json("run", "--report", "report.json", ...SERVER);
  here.write("calls.log", "");
  expect(await here.json("replay", "report.json", ...SERVER)).toMatchObject({
    code: 1,
    findings: report.findings.map(() => ({ status: "remains" })),
  });
  // Each input, and a control or two.
  expect(callsIn(here).length).toBeLessThanOrEqual(3 * report.findings.length);

  const mended = FAULTY.replace("q.match(/./)[0] + r.match(/./)[0]", "q").replace(
    "String(n), { unchecked: true }",
    '(n > 5 ? { ...text("no"), isError: true } : "b")',
  );
  here.write("server.mjs", bareServer(mended));
  const partly = await here.json("replay", "report.json", ...SERVER);
  expect(statuses(partly).sort()).toEqual(["get_a mended", "get_b mended", "get_d remains"]);
  here.write("server.mjs", bareServer(mended.replace("null.x", '"long"')));
  expect((await here.json("replay", "report.json", ...SERVER)).code).toBe(0);
});

test("replay works on a handler", { tags: "slow" }, async () => {
  const here = project();
  await here.json("run", search.schema, search.handler, "--report", "report.json");
  expect(statuses(await here.json("replay", "report.json", search.handler))).toEqual([
    "crash remains",
    "internal-error remains",
    "accepted-invalid remains",
  ]);
  expect(await here.json("replay", "report.json", search.mended)).toMatchObject({ code: 0, pass: true });
});

test("replay calls a tool that changes data only on request", { tags: "slow" }, async () => {
  const here = project({ "server.mjs": bareServer('tool("put_a", {}, () => null.x, { annotations: {} });') });
  await here.json("run", "--all-tools", ...PLAIN_ONLY, "--report", "report.json", ...SERVER);
  expect((await here.json("replay", "report.json", ...SERVER)).findings[0]).toMatchObject({
    status: "unchecked",
    reason: expect.stringContaining("--all-tools"),
  });
  expect((await here.json("replay", "report.json", "--all-tools", ...SERVER)).findings[0].status).toBe(
    "remains",
  );
});

slowAfterFirst(test).each([
  ["a handler", [search.schema, search.handler], 3],
  ["a server", SERVER, 3],
])("the merged shards of %s equal the whole run", async (_, target, count) => {
  const here = project({ "server.mjs": bareServer(FAULTY) });
  const run = (...flags) => here.json("run", "--fuzz", "30", "--seed", "1", ...flags, ...target);
  const files = Array.from({ length: count }, (_, index) => `${index + 1}.json`);
  const shards = [];
  for (const [index, file] of files.entries())
    shards.push(await run("--shard", `${index + 1}/${count}`, "--report", file));
  const whole = await run();
  expect(shards.reduce((sum, { summary }) => sum + summary.total, 0)).toBe(whole.summary.total);
  expect(await here.json("merge", ...files.toReversed())).toEqual({
    ...whole,
    generatedAt: expect.any(String),
    durationMs: expect.any(Number),
    // A run that takes over 10 s prints its progress there.
    stderr: "",
  });

  expect(await here.toolshape("merge", ...files.slice(1))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(`1/${count} is missing`),
  });
  expect(await here.toolshape("merge", ...files, files[0])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("twice"),
  });
});

test("a narrowed run neither reports the rest as removed nor drops it from the baseline", {
  tags: "slow",
}, async () => {
  const here = project({ "server.mjs": bareServer(FAULTY) });
  const run = (...flags) =>
    here.json(
      "run",
      "--baseline",
      "base.json",
      "--fail-on",
      "regression",
      "--no-builtin-packs",
      ...flags,
      ...SERVER,
    );
  expect((await run()).code).toBe(0);
  const whole = here.read("base.json");
  for (const narrowing of [["--tool", "get_a"], PLAIN_ONLY, ["--shard", "2/3"]]) {
    expect(await run(...narrowing, "--update-baseline")).toMatchObject({
      code: 0,
      baselineDiff: { removed: [], added: [] },
    });
    expect(JSON.parse(here.read("base.json")).cases).toEqual(JSON.parse(whole).cases);
    expect((await run()).baselineDiff.hasRegressions).toBe(false);
  }
});

test("replay does not call a finding mended when the tool now shuts everyone out", {
  tags: "slow",
}, async () => {
  const here = project({
    "server.mjs": bareServer('tool("get_a", { q: TEXT }, ({ q }) => q.match(/./)[0]);'),
  });
  await here.json("run", "--case", "*-empty", "--report", "report.json", ...SERVER);
  here.write(
    "server.mjs",
    bareServer('tool("get_a", { q: TEXT }, () => { throw new Error("401: the key has expired"); });'),
  );
  expect(await here.json("replay", "report.json", ...SERVER)).toMatchObject({
    code: 1,
    findings: [{ status: "unchecked" }],
  });
});

test("shards with other payloads are not of one run", { tags: "slow" }, async () => {
  const here = project({ "server.mjs": bareServer(FAULTY) });
  await here.json("run", ...PLAIN_ONLY, "--shard", "1/2", "--report", "1.json", ...SERVER);
  await here.json(
    "run",
    ...PLAIN_ONLY,
    "--shard",
    "2/2",
    "--report",
    "2.json",
    "--no-builtin-packs",
    ...SERVER,
  );
  expect(await here.toolshape("merge", "1.json", "2.json")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("packs"),
  });
});
