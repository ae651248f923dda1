import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { test as anyTest, expect, onTestFinished } from "vitest";
import { processesNaming } from "../../../packages/sandbox/test/sandboxes.js";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { errorsOf, finished, hasBubblewrap, outline, project, SEARCH_SCHEMA } from "./project.js";

const test = anyTest.skipIf(!hasBubblewrap);

const QUICK = ["--no-builtin-packs", ...SERVER];
const CASES = ["--phases", "cases", ...QUICK];
const WRITES = "{ annotations: { readOnlyHint: false } }";

/** `wreck` spoils the store for good, and `zap_page` has a fault that shows only once there is a page. */
const PAGES = bareServer(`
  const store = () => JSON.parse(fs.readFileSync("data/store.json", "utf8"));
  const save = (value) => fs.writeFileSync("data/store.json", JSON.stringify(value));
  tool("create_label", {}, () => save({ ...store(), label: true }), ${WRITES});
  tool("create_page", {}, () => save({ ...store(), page: true }), ${WRITES});
  tool("wreck", { n: { type: "integer" } }, ({ n }) => void (n < 0 && save(null)), ${WRITES});
  tool("zap_page", { n: { type: "integer" } }, ({ n }) => {
    if (!store().page) throw new Error("there is no page");
    return n < 0 && !process.env.MENDED ? store().nothing.length : "done";
  }, ${WRITES});`);
const pages = () => project({ "server.mjs": PAGES, "data/store.json": {} });

test("each tool is called on a state of its own, and nothing changes outside", async () => {
  const here = pages();
  const report = await here.json("run", "--sandbox", "--report", "report.json", ...CASES);
  expect(report.tools.map(({ reach }) => reach.validAccepted > 0)).toEqual([true, true, true, true]);
  expect([here.read("data/store.json"), here.has("calls.log")]).toEqual(["{}", false]);

  const finding = errorsOf(report).find(({ toolName }) => toolName === "zap_page");
  expect(finding.evidence).toMatch(/reading 'length'/);
  expect(finding.steps).toEqual([
    { toolName: "create_page", input: {} },
    { toolName: "zap_page", input: { n: -1 } },
  ]);
  const rerun = await here.shell(finding.reproduce);
  expect([finding.reproduce, rerun.code]).toEqual([expect.stringContaining("--sandbox"), 1]);
  expect(rerun.stdout).toMatch(/after +create_page \{\}/);

  const statusWith = async (...flags) => {
    const { findings } = await here.json("replay", "report.json", ...flags, ...SERVER);
    return findings.find((each) => each.finding.fingerprint === finding.fingerprint);
  };
  expect(await statusWith("--sandbox")).toMatchObject({ status: "remains" });
  expect(await statusWith("--sandbox", "--env", "MENDED=1")).toMatchObject({ status: "mended" });
  expect(await statusWith("--all-tools")).toMatchObject({ reason: expect.stringContaining("--sandbox") });
  expect(here.read("data/store.json")).toBe("{}");
});

test("the findings are the same with one copy and with three", { tags: "slow" }, async () => {
  const findingsWith = async (workers) =>
    (await pages().json("run", "--sandbox", "--workers", workers, ...QUICK)).findings.map(
      ({ fingerprint, cases }) => [fingerprint, cases],
    );
  const alone = await findingsWith("1");
  expect(alone).not.toEqual([]);
  expect(await findingsWith("3")).toEqual(alone);
});

anyTest("--reset-cmd gives each tool fresh state without a sandbox", async () => {
  const here = pages();
  here.write("reset.cjs", 'require("fs").writeFileSync("data/store.json", "{}")');
  const report = await here.json("run", "--all-tools", "--reset-cmd", "node reset.cjs", ...CASES);
  const finding = errorsOf(report).find(({ toolName }) => toolName === "zap_page");
  expect(finding.steps.map(({ toolName }) => toolName)).toEqual(["create_page", "zap_page"]);
});

anyTest("the config's set-up calls follow each start, and one that fails is exit 2", async () => {
  const here = project({
    "server.mjs": bareServer(`
      let isOpen = false;
      tool("open", { name: TEXT }, () => void (isOpen = true), ${WRITES});
      tool("get_a", { n: { type: "integer" } }, ({ n }) => {
        if (!isOpen) throw new Error("open a project first");
        if (n < 0) process.exit(1);
      });`),
    "toolshape.config.json": { setup: [{ toolName: "open", input: { name: "demo" } }] },
  });
  await here.json("run", "--dry-run", ...QUICK);
  expect(callsIn(here)).toEqual([]);
  const report = await here.json("run", ...CASES);
  expect(outline(errorsOf(report))).toEqual(["crash get_a /n"]);
  expect(report.results.filter(({ detail }) => detail === "open a project first")).toEqual([]);
  expect(callsIn(here).filter(({ name }) => name === "open").length).toBeGreaterThan(1);

  here.write("toolshape.config.json", { setup: [{ toolName: "open", input: {} }] });
  expect(await here.toolshape("run", ...QUICK)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/set-up call of open failed: name has the wrong type/),
  });
});

test("a link out of the root and a folder named like it show a weak check of paths, and not a sound one", {
  tags: "slow",
}, async () => {
  const here = project({
    "notes/a.md": "a",
    "server.mjs": bareServer(`
      import { dirname, resolve } from "node:path";
      const root = fs.realpathSync(process.argv[2]);
      const real = (path) => (fs.lstatSync(path, { throwIfNoEntry: false }) ? fs.realpathSync(path) : resolve(real(dirname(path)), path.split("/").at(-1)));
      const guards = {
        prefix: (path) => real(path).startsWith(root),
        link: (path) => path.startsWith(root + "/"),
        sound: (path) => real(path).startsWith(root + "/"),
      };
      for (const [name, allows] of Object.entries(guards)) {
        const checked = (path) => {
          if (path.length > 200 || path.includes("\\0") || !allows(resolve(root, path))) throw new Error("not allowed");
          return resolve(root, path);
        };
        tool("read_" + name, { path: TEXT }, ({ path }) => fs.readFileSync(checked(path), "utf8"));
        tool("write_" + name, { path: TEXT }, ({ path }) => fs.writeFileSync(checked(path), "x"), ${WRITES});
      }`),
  });
  const report = await here.json("run", "--sandbox", "--case", "*probe-*", ...SERVER, "notes");
  const escapes = report.findings.filter(({ check }) => check === "path-escape");
  expect(outline(escapes).sort()).toEqual(
    ["read_link", "read_prefix", "write_link", "write_prefix"].map((name) => `path-escape ${name} /path`),
  );
  for (const { toolName, cases } of escapes)
    expect(cases.join()).toMatch(toolName.endsWith("link") ? /link/ : /sibling/);
  expect([readdirSync(here.path("notes")), here.has("notes-toolshape")]).toEqual([["a.md"], false]);
});

test("a crash on a read-only folder is the sandbox's doing, and outside it the server's", {
  tags: "slow",
}, async () => {
  const here = project({
    "server.mjs": bareServer(`tool("get_a", { n: { type: "integer" } }, ({ n }) => {
      if (n < 0) return new Promise(() => setImmediate(() => { throw new Error("EROFS: read-only file system"); }));
    });`),
  });
  const report = await here.json("run", "--sandbox", ...CASES);
  expect(errorsOf(report)).toEqual([]);
  expect(report.notes.map(({ message }) => message).join()).toMatch(/no verdict.*read-only in the sandbox/);
  expect(outline(errorsOf(await here.json("run", ...CASES)))).toEqual(["crash get_a /n"]);
});

anyTest("a server at a URL is exit 2, and is not called", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(`${++requests}`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const { code, stderr } = await project().toolshape(
    "run",
    "--sandbox",
    "--url",
    `http://127.0.0.1:${server.address().port}/`,
  );
  expect([code, stderr, requests]).toEqual([2, expect.stringMatching(/not one at a URL[\s\S]*container/), 0]);
});

test("a read-only tool that changes files is a false-annotation, and one that fills a cache once is not", {
  tags: "slow",
}, async () => {
  const here = project({
    "server.mjs": bareServer(`
      tool("get_a", { q: TEXT }, () => fs.appendFileSync("visits.txt", "."));
      tool("get_b", { q: TEXT }, () => void (fs.existsSync("index.bin") || fs.writeFileSync("index.bin", "")));
      tool("put_c", { q: TEXT }, ({ q }) => fs.writeFileSync("c.txt", q), ${WRITES});`),
  });
  const { findings, code } = await here.json("run", "--sandbox", ...QUICK);
  expect([outline(findings), code]).toEqual([["false-annotation get_a"], 0]);
  expect(findings[0].evidence).toContain(here.path("visits.txt"));
});

test("a suite runs in the sandbox", async () => {
  const operation = { type: "callTool", tool: "wreck", input: { n: -1 } };
  const cases = [{ id: "a", name: "A", operation, assertions: [{ type: "isError", expected: false }] }];
  const here = pages();
  here.write("suite.json", { schemaVersion: 1, id: "s", name: "S", cases });
  expect(await here.json("test", "suite.json", "--sandbox", "--determinism", ...SERVER)).toMatchObject({
    code: 0,
    determinism: { conclusion: "deterministic" },
  });
  expect(here.read("data/store.json")).toBe("{}");
});

test("a server that needs the network to start is told so", { tags: "slow" }, async () => {
  const here = project({ "server.mjs": 'await fetch("http://registry.invalid/");' });
  expect(await here.toolshape("run", "--sandbox", ...SERVER)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("The sandbox has no network"),
  });
});

test("Ctrl-C leaves no process and no file", { tags: "slow" }, async () => {
  const here = project({ "temp/kept": "" });
  here.write(
    "server.mjs",
    bareServer(`
      import { spawn } from "node:child_process";
      spawn("node", ["-e", "setInterval(() => {}, 1000)", process.argv[2]], { detached: true, stdio: "ignore" });
      const slowly = ({ q }) => new Promise((resolve) => setTimeout(resolve, 50, fs.writeFileSync("made", q)));
      for (const name of ["write_a", "write_b"]) tool(name, { q: TEXT }, slowly, ${WRITES});`),
  );
  const mark = `${here.folder}-mark`;
  const child = project({}, { TMPDIR: here.path("temp") }).start(
    "run",
    "--sandbox",
    "--",
    "node",
    here.path("server.mjs"),
    mark,
  );
  const ended = finished(child);
  await expect.poll(() => processesNaming(`1000)\0${mark}`).length, { timeout: 30_000 }).toBeGreaterThan(0);
  await once(AbortSignal.timeout(1000), "abort");
  child.kill("SIGINT");
  expect((await ended).code).toBe(130);
  await expect.poll(() => processesNaming(mark), { timeout: 5000 }).toEqual([]);
  expect([readdirSync(here.path("temp")), here.has("made")]).toEqual([["kept"], false]);
});

anyTest.each([
  ["run --sandbox schema.json handler.mjs", /only for a server/],
  ["run --sandbox --record-session s.json -- node server.mjs", /cannot go with a session/],
])("%s is exit 2", async (line, message) => {
  const here = project({
    "server.mjs": PAGES,
    "schema.json": SEARCH_SCHEMA,
    "handler.mjs": "export default () => 1",
  });
  expect(await here.toolshape(...line.split(" "))).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});

anyTest("without bubblewrap, the server is not started", async () => {
  const here = project(
    { "server.mjs": 'import fs from "node:fs"; fs.writeFileSync("started", "");' },
    { PATH: "/nonexistent" },
  );
  const { code, stderr } = await here.toolshape("run", "--sandbox", "--", process.execPath, "server.mjs");
  expect([code, stderr, here.has("started")]).toEqual([2, expect.stringMatching(/bubblewrap/), false]);
});
