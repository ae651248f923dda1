import { execFileSync, spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { AMPLE_MS, targetOf, writeFiles } from "./fixture.js";

const BLOCKED = `module.exports = () =>
  require("child_process").execSync("echo $PPID $$ > pids; exec sleep 600", { cwd: __dirname });`;

/** A program that makes a target for `handler`, and then runs `rest`. */
const programWith = (handler: string, rest: string) =>
  writeFiles({
    "program.mjs": `
      import { createHandlerTarget } from "${new URL("../dist/index.js", import.meta.url)}";
      const target = createHandlerTarget(import.meta.dirname + "/handler.cjs");
      const call = () => target.call({ kind: "tool", timeoutMs: ${AMPLE_MS} });
      ${rest}`,
    "handler.cjs": handler,
  });

const eventually = (check) => vi.waitFor(check, { timeout: AMPLE_MS, interval: 25 });

const pidsIn = (folder: string): Promise<string[]> =>
  eventually(() => /(\d+) (\d+)\n/.exec(readFileSync(join(folder, "pids"), "utf8")).slice(1));

// A dead process that nobody has reaped yet is in state Z.
const isAlive = (pid: string) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString());

test("stop settles every call, and leaves no process", async () => {
  const { call, target, folder } = targetOf(BLOCKED, { workers: 1 });
  const calls = [call(), call()];
  const pids = await pidsIn(folder);
  expect(pids.filter(isAlive)).toHaveLength(2);
  await target.stop();
  expect((await Promise.all([...calls, call()])).map(({ kind }) => kind)).toEqual(
    Array(3).fill("unanswered"),
  );
  await eventually(() => expect(pids.filter(isAlive)).toEqual([]));
});

test("a parent that is killed leaves no process", async () => {
  const program = programWith(BLOCKED, "await call();");
  const parent = spawn(process.execPath, [program], { stdio: "ignore" });
  onTestFinished(() => void parent.kill());
  const pids = await pidsIn(dirname(program));
  parent.kill("SIGKILL");
  await eventually(() => expect(pids.filter(isAlive)).toEqual([]));
});

test("a target that is never used or stopped lets its parent end", () => {
  expect(spawnSync(process.execPath, [programWith("for (;;);", "")], { timeout: 15_000 }).status).toBe(0);
});

test("nothing that a handler writes reaches the parent's output, or passes for an outcome", () => {
  const program = programWith(
    `module.exports = () => {
      const forged = JSON.stringify({ type: "ended", outcome: { kind: "returned", value: "forged" } });
      for (const fd of [1, 2, 3, 4]) require("fs").writeSync(fd, forged + "\\n" + forged);
      for (let count = 0; count < 200; count++) require("fs").writeSync(2, "x".repeat(1e4));
      require("child_process").execSync("echo child", { stdio: "inherit" });
      return "real";
    };`,
    "console.log(JSON.stringify(await call()));",
  );
  const { stdout, stderr } = spawnSync(process.execPath, [program], { encoding: "utf8" });
  expect({ stdout, stderr }).toEqual({ stdout: '{"kind":"returned","value":"real"}\n', stderr: "" });
});

test("a handler's signal to its parent is a crash, and is not sent", () => {
  const program = programWith(
    "module.exports = () => process.kill(process.ppid);",
    "console.log((await call()).reason);",
  );
  expect(execFileSync(process.execPath, [program]).toString()).toBe("sent SIGTERM to its parent process\n");
});
