import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { inScratchFolder, save } from "../../files/test/scratch-folder.js";
import { shellCommand } from "../src/findings/shell-command.js";

// Nothing here runs on Windows: the platform is passed in, or pretended.
inScratchFolder();

test.each([
  ["add_note/wrong-type-a.0", "add_note/wrong-type-a.0"],
  ["--seed=-1.5", "--seed=-1.5"],
  ["--", '"--"'],
  ["-Xmx1.5g", '"-Xmx1.5g"'],
  ["@scope/server", '"@scope/server"'],
  ["cases,upstream", '"cases,upstream"'],
  ["C:\\Program Files\\it's & more.js", `"C:\\Program Files\\it's & more.js"`],
  ['{"a":"b|c"}', '"{""a"":""b|c""}"'],
  ["it's $HOME", "'it''s $HOME'"],
  ["%PATH%", "'%PATH%'"],
  ["C:\\data\\", "'C:\\data\\'"],
  ['$a"\n', '"`$a`"$([char]10)"'],
])("on Windows, a rerun gives %j as %s", (word, expected) => {
  expect(shellCommand(["toolshape", word], undefined, "win32")).toBe(`toolshape ${expected}`);
});

test("a rerun changes to its folder in the platform's own way", () => {
  expect(shellCommand(["toolshape"], "D:\\my tools", "win32")).toBe('pushd "D:\\my tools" && toolshape');
  expect(shellCommand(["toolshape", "--"], "/my tools", "linux")).toBe("cd '/my tools' && toolshape --");
});

test.skipIf(process.platform === "win32")(
  "on Windows, the reset command starts npm.cmd through cmd.exe",
  () => {
    save("npm.cmd", "");
    chmodSync(save("cmd.exe", `#!/bin/sh\nprintf '%s ' "$@" > started.txt\n`), 0o755);
    const module = new URL("../dist/repeat/reset-command.js", import.meta.url);
    const script = `
    Object.defineProperty(process, "platform", { value: "win32" });
    await (await import("${module}")).runReset("npm run reset", []);`;
    execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      env: { PATH: resolve(), PATHEXT: ".cmd", comspec: resolve("cmd.exe") },
    });
    expect(readFileSync("started.txt", "utf8").replace(/[\^"]/g, "")).toMatch(
      /\/c .*npm(\.cmd)? run reset $/,
    );
  },
);
