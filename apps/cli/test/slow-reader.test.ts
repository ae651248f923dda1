// The report is far larger than a pipe holds, and its reader does nothing until the files are there.
import { search } from "@toolshape/examples";
import { expect, test } from "vitest";
import { finished, project } from "./project.js";

async function stalledRun() {
  const here = project();
  const flags = ["--json", "--fuzz", "3000", "--report", "out.json"];
  const child = here.start("run", ...flags, search.schema, search.mended);
  await expect.poll(() => here.has("out.json"), { timeout: 25_000 }).toBe(true);
  expect(child.exitCode).toBeNull();
  return { here, child };
}

test("a late reader of --json gets all of it, and the files do not wait for it", async () => {
  const { here, child } = await stalledRun();
  expect(await finished(child)).toMatchObject({ code: 0, stdout: here.read("out.json") });
});

test("a reader that leaves early changes no verdict", { tags: "slow" }, async () => {
  const { here, child } = await stalledRun();
  child.stdout.destroy();
  expect(await finished(child)).toMatchObject({ code: 0, stderr: "" });
  expect(JSON.parse(here.read("out.json")).pass).toBe(true);
});
