import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { readDocument } from "../src/document.js";
import { inScratchFolder, refusal, save } from "./scratch-folder.js";

inScratchFolder();

const read = (name, content, options?) => readDocument(save(name, content), "schema", options);

const CLEAN = { title: "Größe 😀 // not a comment", lines: "a\nb\n", required: ["on", "2024-01-02"], n: 1 };
const SPELLINGS = {
  "clean.json": JSON.stringify(CLEAN, null, 2),
  "commented.json": `// head\n{"title": "Größe 😀 // not a comment", /* a, */ "lines": "a\\nb\\n",\n"required": ["on", "2024-01-02", /* b */ ], "n": 1, // tail\n}`,
  "plain.yaml":
    "# head\n---\ntitle: Größe 😀 // not a comment\nlines: |\n  a\n  b\nrequired: [on, 2024-01-02]\nn: 1\n",
  "plain.toml":
    '# head\n\ntitle = "Größe 😀 // not a comment"\nlines = """\na\nb\n"""\nrequired = ["on", 2024-01-02]\nn = 1\n',
};
const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16 LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16 LE with a BOM": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(text, "utf16le").swap16(),
  "UTF-16 BE with a BOM": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};

describe("a file as people save it", () => {
  test.each(Object.entries(ENCODINGS))("in %s reads as the clean one, under any name", async (_, encode) => {
    for (const [name, text] of Object.entries(SPELLINGS)) {
      for (const ending of ["\n", "\r\n", "\r"]) {
        const bytes = encode(text.replaceAll("\n", ending));
        expect(await read(name, bytes)).toEqual(CLEAN);
        expect(await read("unnamed", bytes)).toEqual(CLEAN);
      }
    }
  });

  test("brackets in a string are no nesting", async () => {
    const value = [`\\"${"[".repeat(1000)}`];
    for (const name of ["a.json", "a.yaml"]) expect(await read(name, JSON.stringify(value))).toEqual(value);
  });

  test("a Markdown fence round it is ignored", async () => {
    for (const [name, text] of Object.entries(SPELLINGS))
      expect(await read(name, `\`\`\`json\n${text}\n\`\`\`\n`)).toEqual(CLEAN);
  });

  test("any value survives comments, trailing commas and YAML", { tags: "slow" }, async () => {
    const property = fc.asyncProperty(fc.jsonValue(), async (value) => {
      const json = JSON.stringify([value], null, 1);
      const commented = json.replace(/(?<![[{,])\n(?= *[\]}])/g, ", // last\n");
      expect(await read("a.json", commented)).toEqual(JSON.parse(json));
      expect(await read("a.yaml", stringify([value]))).toEqual(JSON.parse(json));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test.each([
    ["a.json", '{"__proto__": {"x": 1},}'],
    ["a.yaml", "__proto__: { x: 1 }"],
    ["merged.yaml", "<<: { __proto__: { x: 1 } }"],
  ])("%s keeps __proto__ as data", async (name, text) => {
    expect(JSON.stringify(await read(name, text))).toBe('{"__proto__":{"x":1}}');
  });

  test("YAML gives only what JSON can hold, even as version 1.1", async () => {
    const document = await read("a.yaml", "%YAML 1.1\n---\nday: 2024-01-02\nno: yes\n007: ~");
    expect(document).toEqual({ day: "2024-01-02", no: "yes", "007": null });
  });

  test("anchors may be merged and used often, and share nothing", async () => {
    const document = await read(
      "a.yaml",
      `- &base { a: [1] }\n- { <<: *base, b: 2 }\n${"- *base\n".repeat(500)}`,
    );
    expect(document[1]).toEqual({ a: [1], b: 2 });
    expect(document[501]).toEqual({ a: [1] });
    expect(document[501]).not.toBe(document[0]);
  });

  test("a named pipe is read to its end", async () => {
    execFileSync("mkfifo", ["pipe"]);
    spawn("sh", ["-c", "echo 'a: 1' > pipe"]);
    expect(await readDocument("pipe", "schema")).toEqual({ a: 1 });
  });
});

const bomb = (wrap) =>
  Array.from(
    { length: 12 },
    (_, n) =>
      `a${n}: &a${n} ${
        n
          ? wrap(
              Array(9)
                .fill(`*a${n - 1}`)
                .join(),
            )
          : "{ x: 1 }"
      }`,
  ).join("\n");

describe("a file that cannot be read", () => {
  test.each([
    ["a.json", '{\n  "a": 1\n  "b": 2\n}', "a.json:3:3: expected a comma"],
    ["a.json", '{\r\n  "a": [1,', "a.json:2:11: expected a value"],
    ["a.json", "{ 'a': 1 }", "a.json:1:3: unexpected text"],
    ["a.json", "{}{}", "a.json:1:3: expected the end"],
    ["a.json", "type: object", "as JSON: a.json:1:1"],
    ["unnamed", "{ type: object }", "as JSON: unnamed:1:3"],
    ["a.yaml", "a: 1\na: 2", 'a.yaml:2:1: the key "a" is there twice'],
    ["a.yaml", "a:\n\tb: 1", "a.yaml:2:1"],
    ["a.yaml", "a: 1\n---\nb: 2", "a.yaml:2:1: a second document"],
    ["a.yaml", "a: *glob", "a.yaml:1:4: no anchor &glob"],
    ["a.yaml", "a: !!binary aGk=", "a.yaml:1:4: this tag"],
    ["a.yaml", "a: {{ 7*7 }}", "a key must be text"],
    ["a.yaml", "a: [.inf]", "/a/0 is Infinity"],
    ["a.json", '{"a": 1e999}', "/a is Infinity"],
    ["a.json", "", "is empty"],
    ["a.json", "\ufeff \r\n// nothing\n", "is empty"],
    ["a.yaml", "# nothing\n", "is empty"],
    ["a.json", Buffer.from("89504e470d0a1a0a0000000d", "hex"), "binary"],
    ["a.json", Buffer.from('{\n"a": "café"}', "latin1"), "a.json:2 has an invalid encoding"],
    ["a.json", Buffer.from("fffe7b007d", "hex"), "invalid encoding"],
  ])("%s with %j says %s", async (name, content, message) => {
    expect((await refusal(read(name, content))).message).toContain(message);
  });

  test("a no-break space, which nobody can see, is pointed out", async () => {
    expect((await refusal(read("a.yaml", "a:\u00a01\nb: 2"))).hint).toContain("no-break");
  });

  test("a missing file and a folder are told apart", async () => {
    mkdirSync("folder");
    expect((await refusal(readDocument("gone.json", "suite"))).message).toMatch(
      /suite gone.json: it does not exist/,
    );
    expect((await refusal(readDocument("folder", "suite"))).message).toMatch(/is a folder/);
  });

  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  test.each([
    ["a.json", ""],
    ["a.json", "// note\n"],
    ["a.yaml", "# note\n"],
  ])("%s after %j may nest 512 levels and no more", async (name, head) => {
    expect(JSON.stringify(await read(name, head + nested(512)))).toBe(nested(512));
    for (const depth of [513, 20_000])
      expect((await refusal(read(name, head + nested(depth)))).message).toContain("limit of 512 levels");
  });

  test.each([
    ["lists", bomb((aliases) => `[${aliases}]`)],
    ["merges", bomb((aliases) => `{ <<: [${aliases}] }`)],
    ["long text", `- &a ${"x".repeat(100_000)}\n${"- *a\n".repeat(1000)}`],
    ["itself", "&a [*a]"],
  ])("aliases that multiply %s are refused", async (_, text) => {
    expect((await refusal(read("a.yaml", text))).message).toMatch(/aliases expand|nested deeper/);
  });

  test("the size limit stops an endless file, and can be raised", { tags: "slow" }, async () => {
    expect((await refusal(readDocument("/dev/zero", "schema"))).message).toContain("limit of 32 MB");
    const large = `[1${" ".repeat(33 * 2 ** 20)}]`;
    expect(await read("a.json", large, { maxBytes: 40 * 2 ** 20 })).toEqual([1]);
  });
});

test("bundled, it reads stdin, and needs no parser package for plain JSON", async () => {
  const source = JSON.stringify(join(import.meta.dirname, "../src/document.ts"));
  await build({
    entryPoints: [
      save(
        "main.js",
        `import { readDocument } from ${source};
      console.log(JSON.stringify(await readDocument("/dev/stdin", "schema")));`,
      ),
    ],
    absWorkingDir: process.cwd(),
    alias: {
      "@toolshape/core": join(import.meta.dirname, "../../core/src/index.ts"),
      "fast-json-stable-stringify": join(
        import.meta.dirname,
        "../../../node_modules/fast-json-stable-stringify/index.js",
      ),
    },
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    packages: "external",
    format: "esm",
    platform: "node",
  });
  const run = (input) =>
    JSON.parse(execFileSync(process.execPath, ["dist/main.mjs"], { input, encoding: "utf8" }));
  expect(run(SPELLINGS["clean.json"])).toEqual(CLEAN);
  symlinkSync(join(import.meta.dirname, "../node_modules"), "node_modules");
  for (const text of Object.values(SPELLINGS)) expect(run(text)).toEqual(CLEAN);
});

describe("TOML", () => {
  test("with no name is told from a JSON list, and keeps a very large integer", async () => {
    expect(await read("unnamed", "[a.b] # note\nn = 9007199254740993")).toEqual({
      a: { b: { n: "9007199254740993" } },
    });
    expect(await read("unnamed", "[true]")).toEqual([true]);
  });

  test("that is broken is refused with its place, and none of its text", async () => {
    const { message } = await read("a.toml", 'key = "a-secret"\nb = ?\n').catch((error) => error);
    expect(message).toMatch(/as TOML: a\.toml:2:5: [^\n]+$/);
    expect(message).not.toContain("a-secret");
  });
});
