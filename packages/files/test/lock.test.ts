import { mkdirSync, readdirSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/temporary-folder.js";
import { withLock } from "../src/index.js";

const scratch = temporaryFolder();

test("work on one file takes turns, also through a link", async () => {
  const [file, link] = ["a.json", "link.json"].map((name) => join(scratch, name));
  symlinkSync(file, link);
  let count = 0;
  const increment = async () => {
    const read = count;
    await sleep(5);
    count = read + 1;
  };
  await Promise.all([file, link, file].map((path) => withLock(path, "baseline", increment)));
  expect(count).toBe(3);
});

test("the lock of a killed process is taken over, and work that fails leaves none", async () => {
  const folder = join(scratch, "killed");
  const lock = join(folder, "b.json.toolshape-lock");
  mkdirSync(lock, { recursive: true });
  utimesSync(lock, 0, 0);
  await expect(withLock(join(folder, "b.json"), "baseline", () => Promise.reject("own"))).rejects.toBe("own");
  expect(readdirSync(folder)).toEqual([]);
});
