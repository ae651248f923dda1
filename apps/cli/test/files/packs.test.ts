import { symlinkSync } from "node:fs";
import { builtinPacks } from "@toolshape/adversarial";
import { expect, test } from "vitest";
import { inScratchFolder, refusal, save } from "../../../../packages/files/test/scratch-folder.js";
import { readPacks } from "../../src/files/packs.js";

inScratchFolder();

const packOf = (name) => ({ name: "ours", payloads: [{ name, tag: "ldap", value: "*)(" }] });
const pack = packOf("filter");
const json = JSON.stringify(pack);
const read = (...specs) => readPacks(specs, { builtin: true });

test.each([
  ["a.json", json],
  ["a.yaml", 'name: ours\npayloads:\n  - { name: filter, tag: ldap, value: "*)(" }'],
  ["list.json", `[${json}]`],
  ["default.mjs", `export default await Promise.resolve(${json});`],
  ["named.mjs", `export const pack = ${json}; export const other = () => {};`],
  ["itself.mjs", `export const { name, payloads } = ${json};`],
  ["list.mjs", `export default [${json}];`],
  ["typeless.js", `export default ${json};`],
  ["whole.cjs", `module.exports = ${json};`],
  ["named.cjs", `exports.pack = ${json};`],
  ["compiled.cjs", `exports.__esModule = true; exports.default = ${json};`],
  ["typed.ts", `enum Unused { A } const pack: object = ${json}; export default pack;`],
])("%s gives its pack", async (name, text) => {
  expect(await read(save(name, text))).toEqual([pack]);
});

test("an npm package is found from the current folder, ESM-only or not", async () => {
  save("node_modules/@team/esm/package.json", { type: "module", exports: { import: "./main.js" } });
  save("node_modules/@team/esm/main.js", `export default ${JSON.stringify(packOf("a"))};`);
  save("node_modules/old/index.js", `module.exports = ${JSON.stringify(packOf("b"))};`);
  save("node_modules/data/package.json", { main: "pack.json" });
  save("node_modules/data/pack.json", packOf("c"));
  save("local/package.json", { main: "main.js" });
  save("local/main.js", `module.exports = ${JSON.stringify(packOf("d"))};`);
  expect(await read("@team/esm", "old", "data", "./local")).toEqual(["a", "b", "c", "d"].map(packOf));
});

test("one file under several names counts once", async () => {
  symlinkSync(save("a.json", pack), "link.json");
  expect(await read("a.json", "a.json", "./a.json", "link.json")).toEqual([pack]);
});

test("a clash names both places, and the built-in packs count only when they run", async () => {
  const { message } = await refusal(read(save("a.json", pack), save("b.json", pack)));
  expect(message).toContain("payloads[0] of a.json and payloads[0] of b.json");
  const taken = packOf(builtinPacks[0].payloads[0].name);
  expect((await refusal(read(save("c.json", taken)))).message).toContain("Two payloads");
  expect(await readPacks(["c.json"], { builtin: false })).toEqual([taken]);
});

test.each([
  [
    "a.json",
    '{"name": "ours", "payloads": [{"name": "a", "value": "b"}]}',
    /a.json.*payloads\[0\].tag: missing/s,
  ],
  ["list.json", `[${json}, 5]`, /list.json\[1\]/],
  ["none.json", "[]", /expected an object/],
  ["throws.mjs", 'throw new Error("no licence");', /throws.mjs: no licence/],
  ["broken.ts", "export default {", /broken.ts/],
  ["nothing.mjs", "export {};", /name: missing/],
  [
    "regex.mjs",
    'export default { name: "a", payloads: [{ name: "a", tag: "a", value: /a/ }] };',
    /"value" is a function or/,
  ],
])("%s is refused with its cause", async (name, text, message) => {
  expect(await refusal(read(save(name, text)))).toMatchObject({
    code: "bad-pack",
    message: expect.stringMatching(message),
  });
});

test.each(["gone.yaml", "./gone.js", "not-installed", "fs", ""])(
  "the missing pack %j is refused",
  async (spec) => {
    expect((await refusal(read(spec))).message).toMatch(/does not exist|no module in it/);
  },
);
