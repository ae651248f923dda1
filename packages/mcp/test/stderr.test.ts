import { expect, test } from "vitest";
import { createServerTarget } from "../src/index.js";
import { rawServer, started } from "./servers.js";

const KEY = Array.from({ length: 26 }, (_, line) => `made-up-line-${line}`).join("\n");

test("a secret of many lines is masked before stderr is cut", async () => {
  const script =
    "tools.log = ({ id }) => { console.error(process.env.SIGNING_KEY); send({ id, result: 1 }); }";
  const { call } = await started({ ...rawServer(script), env: { SIGNING_KEY: KEY } });
  expect((await call("log")).output).toBe("[masked]");
});

test("so is one in the stderr of a server that does not start", async () => {
  const args = ["-e", "console.error(process.env.SIGNING_KEY)"];
  const target = createServerTarget({ command: process.execPath, args, env: { SIGNING_KEY: KEY } });
  await expect(target.start()).rejects.toThrow(/Its stderr:\n {2}\[masked\]$/);
});

test("the lines that are kept of a Go panic are its first", async () => {
  const script = `tools.die = () => { process.stderr.write("log\\npanic: boom\\ngoroutine 1\\n" + "frame\\n".repeat(9000), () => process.exit(2)); }`;
  const { call } = await started(rawServer(script), { stderrLines: 2 });
  expect(await call("die")).toMatchObject({
    output: "panic: boom\ngoroutine 1",
    wholeOutput: expect.stringMatching(/^panic/),
  });
});

test("a traceback that follows an error with no reason belongs to that call", async () => {
  const script = `tools.add = ({ id }) => {
    send({ id, result: { content: [{ type: "text", text: "Error executing tool add" }], isError: true } });
    setTimeout(() => console.error("Traceback (most recent call last):"), 20);
  }`;
  const { call } = await started(rawServer(script));
  expect((await call("add")).output).toContain("Traceback");
});
