import { execFile, execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { assertWritable, writeAtomically } from "../src/atomic-write.js";
import { inScratchFolder, save } from "./scratch-folder.js";

inScratchFolder();

const textOf = (path) => fs.readFileSync(path, "utf8");

test("folders are made by writing, not by checking, and no temporary file stays", () => {
  assertWritable("out/deep/a.json", "report");
  expect(fs.readdirSync(".")).toEqual([]);
  writeAtomically("out/deep/a.json", "new", "report");
  expect(fs.readdirSync("out/deep")).toEqual(["a.json"]);
  expect(textOf("out/deep/a.json")).toBe("new");
});

test("a file is replaced, not rewritten, and keeps its mode", () => {
  fs.chmodSync(save("a.json", "old"), 0o662);
  const reader = fs.openSync("a.json", "r");
  writeAtomically("a.json", "new", "report");
  expect([textOf(reader), textOf("a.json")]).toEqual(["old", "new"]);
  expect(fs.statSync("a.json").mode & 0o777).toBe(0o662);
  fs.closeSync(reader);
});

test("a link stays a link, even before its target exists", () => {
  fs.symlinkSync("real/a.json", "link.json");
  for (const text of ["first", "second"]) {
    writeAtomically("link.json", text, "baseline");
    expect(textOf("real/a.json")).toBe(text);
    expect(fs.lstatSync("link.json").isSymbolicLink()).toBe(true);
  }
});

test("a pipe is written directly", async () => {
  execFileSync("mkfifo", ["pipe"]);
  assertWritable("pipe", "report");
  const reading = promisify(execFile)("cat", ["pipe"]);
  writeAtomically("pipe", "through", "report");
  expect((await reading).stdout).toBe("through");
  expect(fs.statSync("pipe").isFIFO()).toBe(true);
});

test.each([
  ["folder", "it is a folder"],
  ["new/", "it is a folder"],
  ["folder/a.json/b.json", "a part of its path is a file"],
  ["loop", "its symbolic links form a loop"],
])("%s is refused alike before and at the write", (path, cause) => {
  save("folder/a.json", "kept");
  fs.symlinkSync("loop", "loop");
  expect(() => assertWritable(path, "report")).toThrow(`Cannot write the report ${path}: ${cause}`);
  expect(() => writeAtomically(path, "new", "report")).toThrow(`Cannot write the report ${path}: ${cause}`);
  expect(fs.readdirSync(".", { recursive: true }).sort()).toEqual(["folder", "folder/a.json", "loop"]);
});

test.skipIf(process.getuid?.() === 0)("a read-only file is left as it is", () => {
  fs.chmodSync(save("a.json", "kept"), 0o444);
  expect(() => writeAtomically("a.json", "new", "baseline")).toThrow("permission is denied");
  expect(textOf("a.json")).toBe("kept");
});
