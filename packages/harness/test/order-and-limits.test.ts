import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { planTarget, testTarget } from "../src/index.js";
import { hang, INTEGER, outline, refusal, scriptedServer, slowly, TEXT, tool, WRITES } from "./scripted.js";

const FOUR = { a: TEXT, b: TEXT, c: TEXT, n: INTEGER };
const writing = (properties, run) => tool(properties, run, { annotations: WRITES });
const toolsNamed = (names, script) => Object.fromEntries(names.map((name) => [name, script]));

describe("breadth first", () => {
  test("every tool gets its plain input before any gets another", async () => {
    const target = scriptedServer({
      ...toolsNamed(
        ["get_a", "get_b"],
        tool(FOUR, () => "ok"),
      ),
      ...toolsNamed(
        ["update_c", "delete_d"],
        writing({ q: TEXT }, () => "ok"),
      ),
    });
    await testTarget(target, { allTools: true, builtinPacks: false });
    expect(target.log.calls.slice(0, 4).map(({ toolName }) => toolName)).toEqual([
      "get_a",
      "get_b",
      "update_c",
      "delete_d",
    ]);
  });

  test("a run that is interrupted after a tenth of its calls has found the common faults of its last tool", async () => {
    const target = scriptedServer({
      ...toolsNamed(
        ["get_a", "get_b", "get_c"],
        tool(FOUR, () => "ok"),
      ),
      get_z: tool(FOUR, ({ c, n }) => c.match(/./)[0] + "-".repeat(Math.min(n, 3))),
    });
    const interruption = new AbortController();
    const { findings, interrupted, tools } = await testTarget(target, {
      workers: 1,
      signal: interruption.signal,
      onProgress: ({ casesDone, caseCount }) => casesDone > caseCount / 10 && interruption.abort(),
    });
    expect(interrupted).toBe(true);
    expect(outline(findings)).toEqual(["internal-error get_z /c", "internal-error get_z /n"]);
    expect(tools.filter(({ unsent }) => unsent > 200)).toHaveLength(4);
  });

  test("what a deleting tool's plain input removed is made again for the others", async () => {
    const notes = new Set();
    let made = 0;
    const ifKnown = (run) => (input) => (notes.has(input.noteId) ? run(input) : refusal("not found"));
    const target = scriptedServer({
      create_note: writing({}, () => ({ id: [...notes.add(`n${++made}`)].at(-1) })),
      get_note: tool(
        { noteId: TEXT, n: INTEGER },
        ifKnown(({ n }) => "-".repeat(Math.min(n, 3))),
      ),
      delete_note: writing(
        { noteId: TEXT },
        ifKnown(({ noteId }) => notes.delete(noteId)),
      ),
    });
    const { findings } = await testTarget(target, { allTools: true, builtinPacks: false });
    expect(outline(findings)).toEqual(["internal-error get_note /n"]);
  });
});

describe("maxTime", () => {
  const slowServer = (ms) =>
    scriptedServer({
      get_a: tool(FOUR, slowly(ms)),
      update_b: writing(FOUR, slowly(ms)),
      delete_c: writing(FOUR, slowly(ms)),
    });

  test("ends the run with a verdict and a note, and the baseline keeps what was left", async () => {
    const folder = mkdtempSync(join(tmpdir(), "toolshape-test-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const options = { allTools: true, workers: 1, baseline: join(folder, "base.json"), updateBaseline: true };
    await testTarget(slowServer(0), options);
    const whole = readFileSync(options.baseline, "utf8");

    const report = await testTarget(slowServer(50), { ...options, maxTime: 2 });
    expect(report).toMatchObject({
      pass: true,
      outOfTime: true,
      gate: { failed: false },
      baselineDiff: { removed: [] },
    });
    expect(report.interrupted).toBeUndefined();
    expect(report.tools.filter(({ reach, unsent }) => reach.validAccepted > 0 && unsent > 0)).toHaveLength(3);
    expect(report.notes).toContainEqual({
      message: expect.stringMatching(/--max-time 2 .* in 3 of 3 tools/),
    });
    expect(readFileSync(options.baseline, "utf8")).toBe(whole);
  });

  test("changes nothing in a run that fits", async () => {
    const { outOfTime, tools } = await testTarget(slowServer(0), {
      allTools: true,
      maxTime: 600,
      builtinPacks: false,
    });
    expect([outOfTime, ...tools.map(({ unsent }) => unsent)]).toEqual(Array(4).fill(undefined));
  });

  test.each([{ maxTime: 0 }, { maxTime: "60" }, { workers: 0 }])("%j is refused by name", async (options) => {
    await expect(testTarget(slowServer(0), options)).rejects.toThrow(Object.keys(options)[0]);
  });
});

describe("no wasted calls", () => {
  async function shareSent(script) {
    const target = scriptedServer({ get_a: script });
    const [{ cases }] = await planTarget(target);
    const report = await testTarget(target);
    return { ...report, share: target.log.calls.length / cases.length };
  }

  test.each([false, true])(
    "a tool that always fails alike is stopped, with a note (unchecked: %s)",
    async (unchecked) => {
      const { share, notes, tools } = await shareSent(
        tool(FOUR, () => refusal("The database is down"), { unchecked }),
      );
      expect(share).toBeLessThan(0.3);
      expect(notes).toEqual([
        { toolName: "get_a", message: expect.stringMatching(/fails alike.*database is down/) },
      ]);
      expect(tools[0].unsent).toBeGreaterThan(150);
    },
  );

  test.each([
    ["finds no such file", () => refusal("No such file")],
    ["repeats the value", ({ a }) => refusal(`${a} kenne ich nicht`)],
    [
      "answers only a probe differently",
      ({ c }) => refusal(c.startsWith("../../../../../../../../") ? "Huch" : "Nein"),
    ],
  ])("a tool that %s gets all its cases", async (_, script) => {
    const { notes, tools } = await shareSent(tool(FOUR, script));
    expect([notes, tools[0].unsent]).toEqual([[], undefined]);
  });

  test("one timeout costs one more call, and no restart", async () => {
    const calls = async (slowCall) => {
      let count = 0;
      const target = scriptedServer({ add_a: writing(FOUR, () => (++count === slowCall ? hang() : "ok")) });
      expect(
        (await testTarget(target, { allTools: true })).findings.filter(
          ({ severity }) => severity === "error",
        ),
      ).toEqual([]);
      return [target.log.calls.length, target.log.starts];
    };
    const [[usual], [withTimeout, starts]] = [await calls(0), await calls(150)];
    expect([withTimeout, starts]).toEqual([usual + 1, 1]);
  });

  test("a call that leaves the server stuck is still traced", async () => {
    const target = scriptedServer({
      get_a: tool({ q: TEXT }, ({ q }, { state }) => {
        const reply = state.isStuck ? hang() : "ok";
        state.isStuck ||= q === "constructor";
        return reply;
      }),
    });
    const { findings } = await testTarget(target, { builtinPacks: false });
    expect(findings).toMatchObject([{ check: "hang", needsEarlierCalls: true }]);
  });
});

describe("phases", () => {
  const noisy = () =>
    scriptedServer({ get_a: tool({ q: TEXT }, ({ q }) => q.match(/./)[0]) }, { noise: ["hello"] });

  test.each([
    ["definitions", "stdout-noise", false],
    ["cases", "internal-error get_a /q", true],
  ])("%s runs alone, and the report says so", async (phase, finding, calls) => {
    const target = noisy();
    const { findings, scope, notes } = await testTarget(target, { phases: [phase], builtinPacks: false });
    expect([outline(findings), scope.phases, target.log.calls.length > 0]).toEqual([
      [finding],
      [phase],
      calls,
    ]);
    expect(notes).toContainEqual({ message: expect.stringContaining("left out by --phases") });
  });

  test("a misspelt one is refused before the server starts", async () => {
    const target = noisy();
    await expect(testTarget(target, { phases: ["case"] })).rejects.toMatchObject({
      hint: "Did you mean cases?",
    });
    expect(target.log.starts).toBe(0);
  });
});

test("progress ends at its totals, and each finding is told once, unless it is ignored", async () => {
  const faulty = tool({ q: TEXT }, ({ q }) => q.match(/\S/)[0]);
  const [progress, told] = [[], []];
  const { summary } = await testTarget(scriptedServer({ get_a: faulty, get_b: faulty }), {
    ignore: [{ check: "internal-error", tool: "get_b", reason: "known" }],
    onProgress: (each) => progress.push(each),
    onFinding: (each) => told.push(each),
  });
  expect(progress.at(-1)).toMatchObject({
    toolsDone: 2,
    toolCount: 2,
    casesDone: summary.total,
    caseCount: summary.total,
  });
  expect(outline(told)).toEqual(["internal-error get_a /q"]);
});
