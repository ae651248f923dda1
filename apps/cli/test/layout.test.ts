import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./project.js";

const MAY_IMPORT = {
  core: [],
  adversarial: ["core"],
  generator: ["core", "adversarial"],
  isolate: ["core", "mcp", "node"],
  mcp: ["core", "node"],
  sandbox: ["core", "node"],
  instrument: ["core", "node"],
  files: ["core", "node"],
  harness: [
    "core",
    "adversarial",
    "generator",
    "isolate",
    "diff",
    "suite",
    "files",
    "sandbox",
    "session",
    "lint",
    "instrument",
    "node",
  ],
  suite: ["core"],
  session: ["core", "node"],
  diff: ["core", "generator"],
  lint: ["core"],
  reporters: ["core"],
  testing: ["core", "harness", "isolate", "mcp", "reporters", "node"],
};

const manifestOf = (folder: string) => JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8"));
const isOurs = (name: string) => name.startsWith("@toolshape/");

/** The packages that a folder's source imports, with `node` for all of Node's own. */
function importsOf(folder: string): string[] {
  const source = join(ROOT, folder, "src");
  const files = readdirSync(source, { recursive: true, encoding: "utf8" }).filter((file) =>
    file.endsWith(".ts"),
  );
  const imports = files.flatMap((file) => [
    ...readFileSync(join(source, file), "utf8").matchAll(
      /(?:\bfrom |\bimport\(|^import )"((?:@[\w-]+\/)?\w[\w.-]*)[^"\s]*"/gm,
    ),
  ]);
  return [...new Set(imports.map(([, name]) => name))];
}

test("the table covers every package", () => {
  expect(Object.keys(MAY_IMPORT).sort()).toEqual(readdirSync(join(ROOT, "packages")).sort());
});

test.each(Object.entries(MAY_IMPORT))(
  "%s imports only what it may, and what it declares",
  (name, allowed) => {
    const imports = importsOf(`packages/${name}`);
    const layers = imports
      .filter((each) => isOurs(each) || each === "node")
      .map((each) => each.replace("@toolshape/", ""));
    expect(allowed).toEqual(expect.arrayContaining(layers));
    expect(Object.keys(manifestOf(`packages/${name}`).dependencies)).toEqual(
      expect.arrayContaining(imports.filter((each) => each !== "node")),
    );
  },
);

test.each(Object.keys(MAY_IMPORT))("%s loads by require", (name) => {
  expect(Object.keys(createRequire(join(ROOT, "apps/cli/package.json"))(`@toolshape/${name}`))).not.toEqual(
    [],
  );
});

test("the root package has every third-party package that its bundle needs, to build or to run", () => {
  const folders = ["apps/cli", ...Object.keys(MAY_IMPORT).map((name) => `packages/${name}`)];
  const needed = folders
    .flatMap((folder) => Object.entries(manifestOf(folder).dependencies))
    .filter(([name]) => !isOurs(name));
  const { dependencies, devDependencies } = manifestOf(".");
  expect({ ...devDependencies, ...dependencies }).toMatchObject(Object.fromEntries(needed));
  expect(Object.fromEntries(needed)).toMatchObject(dependencies);
});
