import { join } from "node:path";
import { afterEach, test as anyTest, expect, onTestFinished, vi } from "vitest";
import { openSandbox, sandboxCauseIn } from "../dist/index.js";
import { folderWith, launchIn, run, sandboxIn, test } from "./sandboxes.js";

afterEach(() => void vi.unstubAllEnvs());

const refusal = (message, hint) => ({
  name: "ToolshapeError",
  message: expect.stringContaining(message),
  hint: expect.stringContaining(hint),
});
const NOT_PERMITTED = `[ $1 = --version ] && echo bubblewrap 0.11.0 && exit; echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1`;

test.each([
  ["missing", undefined, refusal("not on PATH", "Install bubblewrap")],
  ["too old", "echo bubblewrap 0.9.0", refusal("is 0.9.0", "0.11 or later")],
  ["not permitted", NOT_PERMITTED, refusal("Permission denied", "apparmor_restrict_unprivileged_userns")],
])("a bubblewrap that is %s is an error with the remedy", async (_, script, expected) => {
  const top = folderWith(script ? { "bin/bwrap": `#!/bin/sh\n${script}\n` } : {});
  const launch = launchIn(top, "sh");
  vi.stubEnv("PATH", join(top, "bin"));
  await expect(openSandbox({ launch })).rejects.toMatchObject(expected);
});

anyTest.each(["darwin", "win32"])("%s is sent to a container", async (value) => {
  const launch = launchIn(folderWith(), "sh");
  const { platform } = process;
  Object.defineProperty(process, "platform", { value });
  onTestFinished(() => void Object.defineProperty(process, "platform", { value: platform }));
  await expect(openSandbox({ launch })).rejects.toMatchObject(refusal("needs Linux", "container"));
});

test("bad options are named", async () => {
  const top = folderWith();
  const launch = launchIn(top, "sh");
  await expect(openSandbox({ launch, ports: [0] })).rejects.toThrow("port 0");
  await expect(openSandbox({ launch, shared: [join(top, "gone")] })).rejects.toThrow(
    "gone, which is not a folder",
  );
  await expect(openSandbox({ launch: launchIn(top, "./gone") })).rejects.toThrow("`./gone` was not found");
});

test("the failed rename of an old folder is put down to the sandbox", async () => {
  const top = folderWith({ "work/old/": "" });
  const { sandbox } = await sandboxIn(top);
  const { err } = await run(
    sandbox.wrap(launchIn(top, process.execPath, "-e", `fs.renameSync("old", "new")`)),
  );
  expect(sandboxCauseIn(err)).toEqual({
    kind: "rename",
    explanation: expect.stringContaining("cannot rename"),
  });
});

anyTest.each([
  ["npm error code EAI_AGAIN", "network"],
  ["[Errno -3] Temporary failure in name resolution", "network"],
  ["connect ECONNREFUSED 127.0.0.1:5432", "local-service"],
  ["[Errno 30] Read-only file system: '/srv/log'", "read-only"],
  ["EOVERFLOW: value too large for defined data type, open 'a'", "ownership"],
  ["ENOSPC: no space left on device, write", "full"],
  ["Its stderr:\n  bwrap: execvp server: No such file or directory", "set-up"],
  ["ENOENT: no such file or directory, open 'a'", undefined],
  ["The network HEROFSTONE is read-only", undefined],
])("the cause of %j is %s", (text, kind) => {
  expect(sandboxCauseIn(text)?.kind).toBe(kind);
});
