import { once } from "node:events";
import { createServer } from "node:http";
import { notes, planted } from "@toolshape/examples";
import { describe, expect, onTestFinished, test } from "vitest";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { project, SEARCH_SCHEMA } from "./project.js";

const suiteOf = (tool, input = {}, ...assertions) => ({
  schemaVersion: 1,
  id: "sample",
  name: "Sample",
  cases: [
    {
      id: "one",
      name: "One",
      operation: { type: "callTool", tool, input },
      assertions: [{ type: "isError", expected: false }, ...assertions],
    },
  ],
});
const FORMATS = ["report", "junit", "sarif", "html", "markdown"];

test("a failed assertion shows the input, what was expected and what came", async () => {
  const schema = { type: "object", properties: { sum: { const: 4 } } };
  const here = project({
    "server.mjs": bareServer('tool("add", {}, ({ a }) => ({ sum: a + 3 }));'),
    "suite.json": suiteOf("add", { a: 2 }, { type: "bodyMatchesSchema", schema }),
  });
  const { code, stdout } = await here.toolshape(
    "test",
    "suite.json",
    "--command",
    "node",
    "--arg",
    "--no-warnings",
    "--arg",
    "server.mjs",
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(/\{"a":2\}[\s\S]*sum[\s\S]*4[\s\S]*5/);
});

test("a starter suite passes, and calls no tool that changes data", async () => {
  const here = project({
    "server.mjs": bareServer(
      'tool("get_a", { q: TEXT }, () => "a"); tool("wipe", {}, () => "gone", { annotations: {} });',
    ),
  });
  here.write("suite.json", (await here.toolshape("generate", "--suite", ...SERVER)).stdout);
  expect(await here.json("test", "suite.json", ...SERVER)).toMatchObject({ code: 0, status: "passed" });
  expect(new Set(callsIn(here).map(({ name }) => name))).toEqual(new Set(["get_a"]));
});

describe("--determinism", () => {
  const STABLE = {
    "server.mjs": bareServer('tool("get_a", { q: TEXT }, ({ q }) => q.toUpperCase());'),
    "suite.json": suiteOf("get_a", { q: "x" }),
  };

  test("two equal runs without a reset prove less, and the text says so", { tags: "slow" }, async () => {
    const here = project(STABLE);
    expect((await here.json("test", "suite.json", "--determinism", ...SERVER)).determinism).toEqual({
      compared: 1,
      skipped: 0,
      differences: [],
      conclusion: "consistentWithoutReset",
    });
    expect((await here.toolshape("test", "suite.json", "--determinism", ...SERVER)).stdout).toContain(
      "--reset-cmd",
    );
  });

  test("the notes server's ids differ until it is reset", async () => {
    const here = project(
      { "suite.json": suiteOf("add_note", { text: "a" }) },
      { NOTES_FILE: "my notes.json" },
    );
    const run = (...flags) =>
      here.json("test", "suite.json", "--determinism", ...flags, "--", "node", notes.server);
    expect(await run()).toMatchObject({
      code: 0,
      determinism: {
        conclusion: "nondeterministic",
        differences: [{ path: "content[0].text.id", firstValue: 1, secondValue: 2 }],
      },
    });
    expect((await run("--fail-on", "nondeterminism")).code).toBe(1);
    expect((await run("--ignore-path", "*.id")).determinism).toMatchObject({
      conclusion: "consistentWithoutReset",
      ignored: 1,
    });
    expect(await run("--reset-cmd", "rm -f 'my notes.json'", "--fail-on", "nondeterminism")).toMatchObject({
      code: 0,
      determinism: { conclusion: "deterministic" },
    });
  });

  test.each([[["test", "suite.json"]], [["run"]]])(
    "a secret that differs is masked in every output of %s",
    { tags: "slow" },
    async (command) => {
      const here = project({
        "server.mjs": bareServer(
          'const token = "fresh-" + Math.random(); tool("get_login", {}, () => ({ token }));',
        ),
        "suite.json": suiteOf("get_login"),
      });
      const { stdout, stderr } = await here.toolshape(
        ...command,
        "--determinism",
        ...FORMATS.map((format) => `--${format}=${format}.out`),
        ...SERVER,
      );
      expect(JSON.parse(here.read("report.out")).determinism.conclusion).toBe("nondeterministic");
      expect([stdout, stderr, ...FORMATS.map((format) => here.read(`${format}.out`))].join()).not.toContain(
        "fresh-0",
      );
    },
  );

  test("a reset that fails first keeps the server from starting, and one that fails second leaves the verdict", {
    tags: "slow",
  }, async () => {
    const here = project(STABLE);
    const run = (reset) =>
      here.toolshape("test", "suite.json", "--json", "--determinism", "--reset-cmd", reset, ...SERVER);
    expect(await run("rmdir once")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/reset command.*exit code 1[\s\S]*once/),
    });
    expect(callsIn(here)).toEqual([]);
    const { code, stdout, stderr } = await run("mkdir once");
    expect([code, JSON.parse(stdout).determinism]).toEqual([0, undefined]);
    expect(stderr).toContain("second run could not finish");
  });

  test("the canary's places are no differences, on a server or a handler", { tags: "slow" }, async () => {
    const here = project({
      ...STABLE,
      "schema.json": SEARCH_SCHEMA,
      "handler.cjs": "const seen = []; module.exports = (input) => [seen.push(input), seen.at(-2)];",
    });
    for (const target of [SERVER, ["schema.json", "handler.cjs"]]) {
      expect((await here.json("run", "--determinism", ...target)).determinism).toMatchObject({
        differences: [],
        conclusion: "consistentWithoutReset",
      });
    }
  });

  test("the order of the tools is compared", { tags: "slow" }, async () => {
    const report = await project().json(
      "run",
      "--determinism",
      "--tool",
      "count_words",
      "--case",
      "valid-object",
      "--",
      "node",
      planted.server,
    );
    expect(report.determinism.differences[0].caseId).toBe("tools/list");
  });
});

describe("sessions", () => {
  /** Records the suite, and runs the `more` commands too before the origin goes. */
  async function recorded(...more) {
    const origin = createServer((request, response) =>
      response.end(`weather in ${request.url.split("?")[0]}`),
    );
    await once(origin.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void origin.close());
    const url = `http://127.0.0.1:${origin.address().port}`;
    const here = project({
      "server.mjs":
        bareServer(`tool("get_weather", { city: { type: "string", enum: ["oslo"] } }, ({ city }) => {
        if (!["oslo", "lima"].includes(city)) throw new Error("no such city");
        return fetch("${url}/" + city + "?api_key=made-up-value-123").then((reply) => reply.text(), () => "weather in the dark");
      });`),
      "suite.json": suiteOf(
        "get_weather",
        { city: "oslo" },
        { type: "bodyMatchesSchema", schema: { stringContains: "weather in /oslo" } },
      ),
    });
    expect(
      (await here.toolshape("test", "suite.json", "--record-session", "suite.session.json", ...SERVER)).code,
    ).toBe(0);
    for (const words of more) expect((await here.toolshape(...words, ...SERVER)).code).toBe(0);
    origin.closeAllConnections();
    await once(origin.close(), "close");
    return here;
  }

  test("a recording answers once the origin is gone, and holds no secret", async () => {
    const here = await recorded(["run", "--record-session", "run.session.json"]);
    expect(
      (await here.toolshape("test", "suite.json", "--session", "suite.session.json", ...SERVER)).code,
    ).toBe(0);
    expect((await here.toolshape("run", "--session", "run.session.json", ...SERVER)).code).toBe(0);
    expect(here.read("suite.session.json")).not.toContain("made-up-value-123");
  });

  test("a miss fails the run and is named, though the server swallows it", { tags: "slow" }, async () => {
    const here = await recorded();
    here.write("suite.json", suiteOf("get_weather", { city: "lima" }));
    expect(await here.json("test", "suite.json", "--session", "suite.session.json", ...SERVER)).toMatchObject(
      { code: 1, status: "failed", stderr: expect.stringContaining("/lima") },
    );
  });

  test("a miss in a shard fails the merged run, in JUnit too", { tags: "slow" }, async () => {
    const here = await recorded();
    await here.toolshape(
      "run",
      "--session",
      "suite.session.json",
      "--shard",
      "1/1",
      "--fail-on",
      "never",
      "--report",
      "1.json",
      ...SERVER,
    );
    expect((await here.toolshape("merge", "1.json", "--junit", "junit.xml")).code).toBe(1);
    expect(here.read("junit.xml")).toContain('type="session-miss"');
  });

  test("a run replays a recording that lacks the requests of its probes, and not one that lacks its cases'", {
    tags: "slow",
  }, async () => {
    const origin = createServer((_, response) => response.end("nothing"));
    await once(origin.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void origin.close());
    const here = project({
      "server.mjs": bareServer(`tool("get_a", { q: { type: "string", maxLength: 60 } }, async ({ q }) => {
        if (q.length > 60) throw new Error("too long");
        await fetch("http://127.0.0.1:${origin.address().port}/", { method: "POST", body: q });
      });`),
    });
    const run = (...flags) =>
      here.json("run", "--case", "valid-*", "--case", "*probe-sql*", ...flags, ...SERVER);
    await run("--record-session", "s.json");
    const session = JSON.parse(here.read("s.json"));
    const replayWith = (isKept) => {
      here.write("s.json", {
        ...session,
        calls: session.calls.filter(({ request }) => isKept(JSON.stringify(request.body))),
      });
      return run("--session", "s.json");
    };
    const isProbe = (body) => body.includes("'");
    expect(await replayWith((body) => !isProbe(body))).toMatchObject({
      code: 0,
      stderr: expect.stringContaining("probes and controls"),
    });
    expect(await replayWith(isProbe)).toMatchObject({ code: 1, sessionMisses: expect.any(Array) });
  });

  test("a run that fails leaves the recording as it was", { tags: "slow" }, async () => {
    const here = await recorded();
    const before = here.read("suite.session.json");
    expect(
      (await here.toolshape("test", "suite.json", "--record-session", "suite.session.json", ...SERVER)).code,
    ).toBe(1);
    expect(here.read("suite.session.json")).toBe(before);
  });

  test("a server that never loads the hook gets no call", async () => {
    const here = project({ "server.mjs": bareServer('tool("get_a", {}, () => "a");') });
    const { code, stderr } = await here.toolshape(
      "run",
      "--record-session",
      "s.json",
      "--",
      "env",
      "-u",
      "NODE_OPTIONS",
      "node",
      "server.mjs",
    );
    expect([code, callsIn(here), here.has("s.json")]).toEqual([2, [], false]);
    expect(stderr).toMatch(/hook/);
  });
});
