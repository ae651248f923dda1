import { existsSync, readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { failureOf, PATIENT, rawServer, started, targetOf, temporaryFile } from "./servers.js";

afterEach(() => vi.unstubAllEnvs());

const counting = (file) => `require("node:fs").appendFileSync(${JSON.stringify(file)}, "x");`;

slowAfterFirst(test).each([
  ["refuses", "", "xx"],
  ["ignores", "other = () => {}", "xx"],
  [
    "answers without an id to",
    `other = () => send({ id: null, error: { code: -32600, message: "?" } })`,
    "xx",
  ],
  ["answers nonsense to", "other = ({ id }) => id && send({ id, result: {} })", "xx"],
  ["dies of", "other = ({ id }) => id && process.exit(1)", "xxx"],
])("an old server that %s the probe starts, and is not probed again", async (_, script, spawns) => {
  const file = temporaryFile();
  const target = targetOf(rawServer(counting(file) + script));
  expect(existsSync(file)).toBe(false);
  expect((await target.start()).identity).toMatchObject({ name: "raw", protocolVersion: "2024-11-05" });
  await target.start();
  expect(readFileSync(file, "utf8")).toBe(spawns);
  expect(await target.call({ kind: "tool", toolName: "ok", timeoutMs: PATIENT })).toEqual({
    kind: "returned",
    value: { ok: true },
  });
});

test("a server that exits gives its stderr and the withheld names, and no secret", async () => {
  vi.stubEnv("NOTES_API_KEY", "inherited-value");
  const script = `for (let n = 1; n <= 30; n++) console.error("line " + n);
    console.error("saw", process.env.NOTES_API_KEY, process.env.DB_PASSWORD); process.exit(3)`;
  const address = { command: process.execPath, args: ["-e", script], env: { DB_PASSWORD: "passed-value" } };
  const error = await failureOf(address, { stderrLines: 2 });
  expect(error).toMatchObject({ name: "ToolshapeError", code: "start-failed" });
  expect(error.message).toMatch(
    /exited with code 3\.\nIts stderr:\n {2}line 30\n {2}saw undefined \[masked\]$/,
  );
  expect(error.hint).toMatch(/NOTES_API_KEY.*--env NAME/);
});

test.each([
  [{ command: "toolshape-no-such-command" }, "could not be run (ENOENT)"],
  [{ command: "" }, "could not be run"],
  [{ command: process.execPath, cwd: "no-such-folder" }, "no-such-folder is not a folder"],
  [
    rawServer(`methods.initialize = ({ id }) => send({ id, result: { protocolVersion: "1999-01-01" } })`),
    "not supported: 1999-01-01",
  ],
  [rawServer(`delete methods["tools/list"]`), "answered tools/list with error -32601"],
  [rawServer(`methods["tools/list"] = ({ id }) => send({ id, result: {} })`), "has no tools array"],
])("a failed start names its cause: %#", async (address, cause) => {
  expect(await failureOf(address)).toMatchObject({
    code: "start-failed",
    message: expect.stringContaining(cause),
  });
});

test("a program that never answers is given up on", async () => {
  const address = { command: process.execPath, args: ["-e", "setInterval(() => {}, 1000)"] };
  expect((await failureOf(address, { startTimeoutMs: 300 })).message).toContain(
    "did not answer the handshake within 300 ms",
  );
});

test("the environment has what was passed and the planted secret, but no inherited secret", async () => {
  vi.stubEnv("NOTES_TOKEN", "inherited-value");
  const address = {
    ...rawServer("tools.env = ({ id }) => send({ id, result: process.env })"),
    env: { MODE: "test" },
  };
  const { target, call } = await started(address);
  const { value } = await call("env");
  expect(value).toMatchObject({ MODE: "test", PYTHONUNBUFFERED: "1" });
  expect(value).not.toHaveProperty("NOTES_TOKEN");
  expect(target.secrets).toEqual([value.TOOLSHAPE_PLANTED_SECRET]);
});

test("noise at start-up belongs to the start", async () => {
  const { info, call } = await started(rawServer(`console.log("Ready"); console.error("log")`));
  expect(info.noise).toEqual(["Ready"]);
  expect(await call("ok")).toEqual({ kind: "returned", value: { ok: true } });
});

test("a bad definition costs that tool only", async () => {
  const { info } = await started(
    rawServer(`methods["tools/list"] = ({ id }) => send({ id, result: { tools: [
      tool("a"), tool("a"), null, { inputSchema: {} }, { name: "b" }, { name: "c", inputSchema: [] },
      { name: "d", inputSchema: { type: "string" } }, { ...tool("e"), execution: { taskSupport: "required" } },
      { name: "__proto__", inputSchema: {}, description: null, annotations: null, outputSchema: null },
    ] } })`),
  );
  expect(info.tools.map(({ name, uncallable }) => [name, uncallable])).toEqual([
    ["a", undefined],
    ["a", "an earlier tool has the same name"],
    ["tools[2]", "its definition is not an object"],
    ["tools[3]", "its definition has no name"],
    ["b", "its definition has no inputSchema"],
    ["c", "its inputSchema is not an object"],
    ["d", `its inputSchema's type is not "object"`],
    ["e", "it can only be called as a task"],
    ["__proto__", undefined],
  ]);
  expect(info.tools.at(-1)).toEqual({ name: "__proto__", inputSchema: {} });
});

test("a server with no tools capability has no tools, and needs no name", async () => {
  const { info, list } = await started(
    rawServer(`delete methods["tools/list"];
      methods.initialize = ({ id }) => send({ id, result: { protocolVersion: "2025-03-26", capabilities: {} } })`),
  );
  expect(info.tools).toEqual([]);
  expect(await list()).toEqual({ kind: "returned", value: { tools: [] } });
});
