import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { isRunning, PATIENT, rawServer, started, targetOf, temporaryFile } from "./servers.js";

/** A server with one child in its process group and one that left it. Each ends by itself in two minutes. */
const family = rawServer(`
  const children = [false, true].map((detached) =>
    require("node:child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 120_000)"], { detached, stdio: ["ignore", 1, 2] }));
  for (const child of children) child.unref();
  tools.pids = ({ id }) => send({ id, result: [process.pid, ...children.map(({ pid }) => pid)] });
  tools.spin = (request) => { tools.pids(request); for (const end = Date.now() + 120_000; Date.now() < end; ); };
  tools.die = () => process.exit(1)`);

const expectGone = (pids) => expect.poll(() => pids.filter(isRunning), { timeout: PATIENT }).toEqual([]);

slowAfterFirst(test).each([
  ["a stop", "pids", ({ target }) => target.stop()],
  ["a stop in a busy loop", "spin", ({ target }) => target.stop()],
  ["a restart in a busy loop", "spin", ({ target }) => target.start()],
  ["a crash", "pids", ({ call }) => call("die")],
])("%s leaves no process of the tree", async (_, tool, end) => {
  const server = await started(family);
  const { value: pids } = await server.call(tool);
  expect(pids.filter(isRunning)).toHaveLength(3);
  await end(server);
  await expectGone(pids);
});

slowAfterFirst(test.skipIf(process.platform !== "linux")).each([
  ["a new session", `const { pid } = spawn("sleep", ["120"], { detached: true, stdio: "ignore" })`],
  ["a double fork", `const pid = execSync("setsid sleep 120 >/dev/null 2>&1 & echo $!")`],
  ["an empty environment", `const pid = execSync("env -i setsid sleep 120 >/dev/null 2>&1 & echo $!")`],
])("a daemon with %s, started just before a crash, ends too", async (_, startDaemon) => {
  const file = temporaryFile();
  const bystander = await started(family);
  const { call } = await started(
    rawServer(`tools.die = () => {
      const { execSync, spawn } = require("node:child_process");
      ${startDaemon};
      require("node:fs").writeFileSync(${JSON.stringify(file)}, String(pid));
      process.kill(process.pid, "SIGKILL");
    }`),
  );
  expect((await call("die")).kind).toBe("crashed");
  await expectGone([Number(readFileSync(file, "utf8"))]);
  expect((await bystander.call("pids")).value.filter(isRunning)).toHaveLength(3);
});

test.each(["pids", "spin"])("SIGKILL of toolshape after %s leaves no process", async (toolName) => {
  const source = `
    import { createServerTarget } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url).href)};
    const target = createServerTarget(${JSON.stringify(family)});
    await target.start();
    console.log(JSON.stringify(await target.call({ kind: "tool", toolName: "${toolName}", timeoutMs: ${PATIENT} })));`;
  const host = spawn(process.execPath, ["--input-type=module", "-e", source], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void host.kill("SIGKILL"));
  const [line] = await once(createInterface({ input: host.stdout }), "line");
  const pids = JSON.parse(line).value;
  expect(pids.filter(isRunning)).toHaveLength(3);
  host.kill("SIGKILL");
  await expectGone(pids);
});

test("a stopped target does not keep its program alive", { tags: "slow" }, async () => {
  const source = `
    const target = require("./dist/index.js").createServerTarget(${JSON.stringify(rawServer("other = () => {}"))}, { startTimeoutMs: 1e9 });
    target.start().then(() => target.stop());`;
  const host = spawn(process.execPath, ["-e", source], {
    cwd: new URL("..", import.meta.url),
    stdio: "ignore",
  });
  onTestFinished(() => void host.kill("SIGKILL"));
  expect(await once(host, "exit")).toEqual([0, null]);
});

test("stop settles the call in flight, and lets the server finish", async () => {
  const file = temporaryFile();
  const script = `tools.wait = () => {}; process.stdin.on("end", () => require("node:fs").writeFileSync(${JSON.stringify(file)}, "saved"))`;
  const { target, call } = await started(rawServer(script));
  const waiting = call("wait");
  await target.stop();
  expect((await waiting).kind).toBe("unanswered");
  expect((await call("ok")).kind).toBe("unanswered");
  expect(readFileSync(file, "utf8")).toBe("saved");
});

test("a start gives way to a stop, and to a later start", async () => {
  const target = targetOf(rawServer(""));
  const first = expect(target.start()).rejects.toThrow("stopped first");
  await new Promise(setImmediate);
  await target.stop();
  await first;
  const [second, third] = await Promise.allSettled([target.start(), target.start()]);
  expect([second.status, third.status]).toEqual(["rejected", "fulfilled"]);
});

test.skipIf(process.platform === "win32")(
  "a stop closes stdin, then sends SIGTERM past a launcher, and cuts neither clean-up off",
  { tags: "slow" },
  async () => {
    const file = temporaryFile();
    const { command, args } = rawServer(`
    const note = (text) => require("node:fs").appendFileSync(${JSON.stringify(file)}, text);
    setInterval(() => {}, 1000);
    process.stdin.on("end", () => setTimeout(note, 800, "stdin "));
    process.on("SIGTERM", () => setTimeout(() => process.exit(note("SIGTERM")), 100))`);
    const { target } = await started({ command: "sh", args: ["-c", '"$@"; :', "sh", command, ...args] });
    await target.stop();
    expect(readFileSync(file, "utf8")).toBe("stdin SIGTERM");
  },
);
