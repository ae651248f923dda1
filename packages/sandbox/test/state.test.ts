import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { folderWith, launchIn, run, sandboxIn, test } from "./sandboxes.js";

const FILES = { "work/file": "old", "work/folder/a": "a", "work/folder/b": "b" };

test("state survives a restart, until a reset", async () => {
  const { sandbox, sh, changes } = await sandboxIn(folderWith(FILES));
  await sh("echo new > file; rm -r folder");
  expect(await sh("cat file; ls")).toBe("new\nfile");
  await sandbox.reset();
  expect(await sh("cat file folder/a")).toBe("olda");
  expect(await changes()).toEqual([]);
});

test("a running server keeps its state over a reset", async () => {
  const { sandbox, sh, shell } = await sandboxIn(folderWith(FILES));
  const ask = shell();
  await ask("echo new > file");
  await sandbox.reset();
  expect([await ask("cat file"), await sh("cat file")]).toEqual(["new", "old"]);
});

test("sandboxes side by side do not see each other", async () => {
  const top = folderWith(FILES);
  const [one, other] = await Promise.all([sandboxIn(top), sandboxIn(top)]);
  const [askOne, askOther] = [one.shell(), other.shell()];
  await Promise.all([askOne("touch one"), askOther("touch other")]);
  expect([await askOne("ls"), await askOther("ls")]).toEqual(["file folder one", "file folder other"]);
  await one.sandbox.close();
  expect([await askOther("cat file"), await other.changes()]).toEqual(["old", ["created other"]]);
});

test.each([
  [
    "a write",
    [
      ["echo new > file", ["changed file"]],
      [":", []],
      ["echo newer > file", ["changed file"]],
    ],
  ],
  ["a read, and an open for writing", [["cat file; : >> file; : >> folder/a", []]]],
  ["a chmod", [["chmod 600 file", ["changed file"]]]],
  ["a rename", [["mv file folder/c", ["removed file", "created folder/c"]]]],
  [
    "a file that comes and goes",
    [
      ["touch new; rm new", []],
      ["touch new", ["created new"]],
      ["rm new", ["removed new"]],
    ],
  ],
  [
    "a removal, and a return",
    [
      ["rm -r folder", ["removed folder"]],
      ["mkdir folder; touch folder/a", ["created folder", "created folder/a"]],
    ],
  ],
  [
    "a folder that is made afresh",
    [
      ["rm -r folder; mkdir folder", ["removed folder/a", "removed folder/b"]],
      [":", []],
    ],
  ],
  ["a link, which is not followed", [["ln -s $PWD/folder link", ["created link"]]]],
  ["a name that is not UTF-8", [[`touch é "$(printf 'z\\351')"`, ["created z\uFFFD", "created é"]]]],
])("changes after %s", async (_, steps) => {
  const { shell, changes } = await sandboxIn(folderWith(FILES));
  const ask = shell();
  for (const [script, expected] of steps) {
    await ask(script);
    expect(await changes()).toEqual(expected);
  }
});

test("what is planted is there after each reset, and is no change", async () => {
  const top = folderWith(FILES);
  const { sandbox, sh, inWork, changes } = await sandboxIn(top);
  await sandbox.plant([
    { kind: "file", path: inWork("folder/deep/text"), content: "planted " },
    { kind: "file", path: inWork("file"), content: Buffer.from("bytes ") },
    { kind: "folder", path: inWork("empty") },
    { kind: "link", path: inWork("link"), target: "folder/a" },
  ]);
  for (let round = 0; round < 2; round++) {
    expect(await changes()).toEqual([]);
    expect(await sh("cat folder/deep/text file link; rmdir empty")).toBe("planted bytes a");
    expect(await changes()).toEqual(["removed empty"]);
    await sandbox.reset();
  }
  expect(readdirSync(inWork("."))).toEqual(["file", "folder"]);
});

test("a running server sees what is planted, and its own changes are not lost", async () => {
  const { sandbox, shell, inWork, changes } = await sandboxIn(folderWith(FILES));
  const ask = shell();
  expect(await ask("touch own; cat folder/late")).toContain("No such file");
  await sandbox.plant([{ kind: "file", path: inWork("folder/late"), content: "late" }]);
  expect([await ask("cat folder/late"), await changes()]).toEqual(["late", ["created own"]]);
});

test("nothing is planted outside the state, or through a link that the server made", async () => {
  const top = folderWith({ ...FILES, "shared/": "" });
  const { sandbox, sh, inWork } = await sandboxIn(top, { shared: [join(top, "shared")] });
  symlinkSync(join(top, "shared"), inWork("old-link"));
  await sh(`ln -s ${top}/shared new-link`);
  for (const path of [
    "relative",
    join(top, "shared/a"),
    inWork("old-link/a"),
    inWork("new-link/a"),
    inWork("file/a"),
    inWork("folder"),
  ])
    await expect(sandbox.plant([{ kind: "file", path, content: "" }])).rejects.toThrow("cannot be planted");
  expect(readdirSync(join(top, "shared"))).toEqual([]);
});

test("a shared folder is real, both ways", async () => {
  const top = folderWith({ "temp/shared/": "" });
  const shared = join(top, "temp/shared");
  const { shell, changes } = await sandboxIn(top, { shared: [shared] });
  const ask = shell();
  await ask(`echo inside > ${shared}/out`);
  writeFileSync(join(shared, "in"), "outside");
  expect([await ask(`cat ${shared}/in`), readFileSync(join(shared, "out"), "utf8")]).toEqual([
    "outside",
    "inside\n",
  ]);
  expect(await changes()).toEqual([]);
});

test("a file can be renamed between nested writable folders", async () => {
  const top = folderWith(FILES);
  const launch = launchIn(top, process.execPath, "-e", `fs.renameSync("file", "folder/file")`, "folder");
  const { sandbox, changes } = await sandboxIn(top, { launch });
  expect((await run(sandbox.wrap(launch))).err).toBe("");
  expect(await changes()).toEqual(["removed file", "created folder/file"]);
});

test("a writable folder may have spaces, colons and commas in its name", async () => {
  // Under /dev/shm, it is an overlay of its own.
  const name = "a b:c,d\\e";
  const folder = join(folderWith({ [`${name}/file`]: "old" }, "/dev/shm"), name);
  const top = folderWith();
  const launch = launchIn(top, "sh", "-ec", 'cd "$0"; cat file; rm file', folder);
  const { sandbox, changes } = await sandboxIn(top, { launch });
  expect(await run(sandbox.wrap(launch))).toMatchObject({ out: "old", code: 0 });
  expect([await changes(), readdirSync(folder)]).toEqual([[`removed ${folder}/file`], ["file"]]);
});
