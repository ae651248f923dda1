import { expect, onTestFinished, test } from "vitest";
import { PATIENT, rawServer, targetOf } from "./servers.js";

const server = {
  ...rawServer(
    "tools.ask = ({ id }) => send({ id, result: { pid: process.pid, trail: process.env.TRAIL } })",
  ),
  env: { TRAIL: "user", API_TOKEN: "made-up-token-1234" },
};
const adding = (word) => (launch) => ({
  ...launch,
  env: { ...launch.env, TRAIL: `${launch.env.TRAIL} ${word}` },
});
const ask = async (target) =>
  (await target.call({ kind: "tool", toolName: "ask", timeoutMs: PATIENT })).value;

function through(target, launcher) {
  const copy = target.withLauncher(launcher);
  onTestFinished(() => copy.stop());
  return copy;
}

test("a command tells what it starts, and which variables the user passed", () => {
  const { launch, passedEnv } = targetOf(server);
  expect(launch).toMatchObject({
    ...server,
    cwd: process.cwd(),
    env: { ...server.env, PATH: process.env.PATH },
  });
  expect(passedEnv).toEqual(server.env);
});

test("a URL has no launch", () => {
  const { launch, withLauncher } = targetOf({ url: "http://127.0.0.1:1/mcp" });
  expect([launch, withLauncher]).toEqual([undefined, undefined]);
});

test("launchers apply in order, to targets that are independent", async () => {
  const plain = targetOf(server);
  const once = through(plain, adding("a"));
  const twice = through(once, adding("b"));
  const targets = [plain, once, twice];
  await Promise.all(targets.map((target) => target.start()));
  expect((await Promise.all(targets.map(ask))).map(({ trail }) => trail)).toEqual([
    "user",
    "user a",
    "user a b",
  ]);
  await once.stop();
  expect([(await ask(plain)).trail, (await ask(twice)).trail]).toEqual(["user", "user a b"]);
});

test("each start asks the launcher again", async () => {
  let starts = 0;
  const target = through(targetOf(server), (launch) => adding(++starts)(launch));
  await target.start();
  await target.start();
  expect((await ask(target)).trail).toBe("user 2");
});

test("the identity, the secrets and errors are those of the user's own command", async () => {
  const plain = targetOf(server);
  const wrapped = through(plain, (launch) => ({
    ...launch,
    command: "env",
    args: [launch.command, ...launch.args],
  }));
  expect((await wrapped.start()).identity.command).toEqual([server.command, ...server.args]);
  expect(wrapped.secrets).toEqual(plain.secrets);
  expect(wrapped.launch).toEqual(plain.launch);
  const failing = through(targetOf({ command: "my-server" }), (launch) => ({ ...launch, command: "false" }));
  await expect(failing.start()).rejects.toThrow(
    "The server `my-server` did not start: the server exited with code 1",
  );
});
