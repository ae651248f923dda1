import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, it } from "vitest";
import * as main from "../src/index.js";
import * as random from "../src/random.js";
import { search } from "./schemas.js";

it("exports little", () => {
  expect(Object.keys(main).sort()).toEqual([
    "compileSchema",
    "generateCases",
    "generateCasesWithNotes",
    "smallerValues",
  ]);
  expect(Object.keys(random)).toEqual(["randomCases"]);
});

async function bundled(entry) {
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(new URL(`../src/${entry}.ts`, import.meta.url))],
    bundle: true,
    platform: "browser",
    globalName: "api",
    write: false,
    metafile: true,
  });
  return {
    api: runInNewContext(`${outputFiles[0].text}; api`, { URL, setTimeout, clearTimeout }),
    files: Object.keys(metafile.inputs).join(),
  };
}

it("bundles for a browser, and runs without Node's globals", async () => {
  const [plain, fuzzing] = await Promise.all([bundled("index"), bundled("random")]);
  expect(JSON.stringify(plain.api.generateCases(search))).toBe(JSON.stringify(main.generateCases(search)));
  expect(fuzzing.api.randomCases(search, { count: 3, seed: 1 })).toHaveLength(3);
  expect(plain.files).not.toContain("fast-check");
});
