import { expect, test } from "vitest";
import { inScratchFolder, save } from "../../../packages/files/test/scratch-folder.js";
import { parseCommandLine } from "../src/arguments/parse.js";
import { rerunArguments } from "../src/arguments/rerun-arguments.js";
import { readSettings } from "../src/arguments/settings.js";
import { handlerOptions, serverOptions } from "../src/running/test-options.js";

inScratchFolder();

const parse = (line) => parseCommandLine(line.split(" "));
const settingsOf = (line) => readSettings(parse(line));

test.each([
  ["run --max-time 0.5", { maxTime: 0.5 }],
  ["run --phases cases,protocol --phases definitions", { phases: ["cases", "protocol", "definitions"] }],
  ["run --workers 4", { workers: 4 }],
  ["run", { workers: undefined, canary: true }],
  ["run --session s.json", { workers: 1, canary: false }],
  ["run --record-session s.json", { workers: 1 }],
  ["run --session s.json --workers 3", { workers: 3 }],
  ["run --no-builtin-packs --timeout 7", { builtinPacks: false, timeoutMs: 7 }],
  ["run --determinism --ignore-path id", { determinism: true, ignorePaths: ["id"] }],
])("%s gives a server's run its options", async (line, options) => {
  expect(await serverOptions(await settingsOf(line), "run")).toMatchObject(options);
});

test("a handler's workers are no option of the run", async () => {
  const options = await handlerOptions(
    save("s.json", {}),
    "h.js",
    await settingsOf("run --workers 4"),
    "run",
  );
  expect(options.workers).toBeUndefined();
});

test("the config's keys for a run do not reach a replay", async () => {
  save("toolshape.config.json", { maxTime: 1.5, phases: "definitions, cases", policy: "strict" });
  const settings = await settingsOf("replay");
  expect(await serverOptions(settings, "run")).toMatchObject({
    maxTime: 1.5,
    phases: ["definitions", "cases"],
  });
  const options = await serverOptions(settings, "replay");
  expect([options.maxTime, options.phases, options.policy]).toEqual([undefined, undefined, "strict"]);
});

test("a flag replaces its key, or adds to it", async () => {
  save("ci/ours.js", "");
  save("ci/a.json", { tool: "a", check: ["ours.js", "@team/checks"], fuzz: 1, session: "s.json" });
  expect(
    await settingsOf("run --config ci/a.json --tool b --check more.js --fuzz 0 --record-session r.json"),
  ).toMatchObject({
    tool: ["b"],
    check: ["ci/ours.js", "@team/checks", "more.js"],
    fuzz: 0,
    session: undefined,
  });
});

test("a rerun keeps what decides how a case goes, and no secret", () => {
  const line = "run --tool a --max-time 5 --phases cases --check c.js --workers 2 --env API_KEY=x --json";
  expect(rerunArguments(parse(`${line} -- node s.js`)).join(" ")).toBe(
    "--env API_KEY --workers 2 --check c.js -- node s.js",
  );
  expect(rerunArguments(parse("run --tool a s.json h.js")).join(" ")).toBe("--tool a s.json h.js");
});
