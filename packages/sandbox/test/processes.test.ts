import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, launchIn, processesNaming, run, sandboxIn, start, test } from "./sandboxes.js";

const INDEX = JSON.stringify(new URL("../dist/index.js", import.meta.url).href);
const expectNoneNaming = (word) => expect.poll(() => processesNaming(word), { timeout: 60_000 }).toEqual([]);

/** A server with a daemon. The command line of each names `top`. */
const withDaemon = (top) =>
  launchIn(top, "sh", "-c", `touch file; setsid sh -c 'sleep 120; :' "$0" & echo up; sleep 120; :`, top);

test.each([
  ["cat; echo problem >&2", { out: "input", err: "problem\n", code: 0, signal: null }],
  ["exit 3", { out: "", err: "", code: 3, signal: null }],
  ["exit 255", { out: "", err: "", code: 255, signal: null }],
  ["kill -SEGV $$", { out: "", err: "", code: null, signal: "SIGSEGV" }],
  ["kill -KILL $$", { out: "", err: "", code: null, signal: "SIGKILL" }],
])("`%s` ends as it would outside", async (script, expected) => {
  const top = folderWith();
  const { sandbox } = await sandboxIn(top);
  expect(await run(sandbox.wrap(launchIn(top, "sh", "-c", script)), "input")).toEqual(expected);
});

test("the environment comes through, and stays off the command line", async () => {
  const top = folderWith();
  const { sandbox } = await sandboxIn(top);
  const plain = launchIn(top, process.execPath, "-p", "JSON.stringify(process.env)");
  const env = { ...plain.env, "odd-name": "kept", SHLVL: "7", TOKEN: "made-up\ntoken" };
  const launch = sandbox.wrap({ ...plain, env });
  expect(JSON.parse((await run(launch)).out)).toEqual({ ...env, PWD: plain.cwd });
  expect(launch.args.join(" ")).not.toContain("made-up");
});

test("killing what was launched ends all its processes", async () => {
  const top = folderWith();
  const { sandbox } = await sandboxIn(top);
  const child = start(sandbox.wrap(withDaemon(top)));
  await once(child.stdout, "data");
  expect(processesNaming(top)).not.toEqual([]);
  child.kill("SIGKILL");
  await expectNoneNaming(top);
});

test("close ends a server that still runs, and the sandbox is then of no use", async () => {
  const top = folderWith({ "shared/": "" });
  const { sandbox } = await sandboxIn(top, { shared: [join(top, "shared")] });
  await once(start(sandbox.wrap(withDaemon(top))).stdout, "data");
  await sandbox.close();
  await expectNoneNaming(top);
  expect(() => sandbox.wrap(withDaemon(top))).toThrow("closed");
  await expect(sandbox.changes()).rejects.toThrow("closed");
});

test.each(["SIGINT", "SIGKILL"])("%s of toolshape leaves no process and no file", async (signal) => {
  const top = folderWith({ "shared/": "" });
  const source = `
    import { spawn } from "node:child_process";
    import { openSandbox } from ${INDEX};
    const launch = ${JSON.stringify(withDaemon(top))};
    const sandbox = await openSandbox({ launch, shared: [${JSON.stringify(join(top, "shared"))}] });
    const { command, args, cwd, env } = sandbox.wrap(launch);
    spawn(command, args, { cwd, env, stdio: "inherit", detached: true });`;
  const host = start(launchIn(top, process.execPath, "--input-type=module", "-e", source));
  await once(host.stdout, "data");
  expect(processesNaming(top).length).toBeGreaterThan(3);
  host.kill(signal);
  await expectNoneNaming(top);
  expect(readdirSync(top, { recursive: true }).sort()).toEqual(["home", "shared", "temp", "work"]);
});

test("a sandbox that is left open does not keep its program alive", async () => {
  const top = folderWith();
  const source = `
    import { openSandbox } from ${INDEX};
    const sandbox = await openSandbox({ launch: ${JSON.stringify(launchIn(top, "sh"))}, ports: [4000] });
    console.log(await sandbox.changes());`;
  expect(await run(launchIn(top, process.execPath, "--input-type=module", "-e", source))).toMatchObject({
    out: "[]\n",
    code: 0,
  });
});
