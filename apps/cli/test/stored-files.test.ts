// The files in stored/ are as a release wrote them. They are never regenerated: a new format version adds a folder.
import { cpSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { search } from "@toolshape/examples";
import { describe, expect, test } from "vitest";
import { project, ROOT } from "./project.js";

const STORED = join(ROOT, "apps/cli/test/stored");

describe.each(readdirSync(STORED))("what was stored in %s", (version) => {
  function stored() {
    const here = project();
    for (const folder of [join(STORED, version), dirname(search.schema)])
      cpSync(folder, here.folder, { recursive: true });
    return here;
  }

  test("a baseline still holds the same cases and findings", async () => {
    const here = stored();
    const names = Object.keys(JSON.parse(here.read("baseline.json")).cases);
    const report = await here.json(
      "run",
      "schema.json",
      "handler.ts",
      "--baseline",
      "baseline.json",
      ...names.map((name) => `--case=${name}`),
    );
    expect(report.findings).toHaveLength(3);
    expect(report.baselineDiff).toMatchObject({
      unchanged: names.length,
      newFindings: [],
      hasRegressions: false,
    });
  });

  test("a report still replays", async () => {
    const { findings } = await stored().json("replay", "report.json", "handler.ts");
    expect(findings.map(({ status }) => status)).toEqual(["remains", "remains", "remains"]);
  });

  test("a report still becomes a suite, which passes on the mended handler alone", async () => {
    const here = stored();
    here.write(
      "findings.json",
      (await here.toolshape("generate", "--suite", "--from", "report.json")).stdout,
    );
    expect(await here.json("test", "findings.json", "handler.ts")).toMatchObject({
      code: 1,
      summary: { failed: 3 },
    });
    expect(await here.json("test", "findings.json", "mended.ts")).toMatchObject({
      code: 0,
      summary: { passed: 3 },
    });
  });

  test("shards still merge", async () => {
    const here = stored();
    const { results, findings } = JSON.parse(here.read("report.json"));
    expect(await here.json("merge", "shard-1.json", "shard-2.json")).toMatchObject({ results, findings });
  });
});
