import { expect, test } from "vitest";
import { inScratchFolder, refusal, save } from "../../../../packages/files/test/scratch-folder.js";
import { readChecks } from "../../src/files/checks.js";

inScratchFolder();

const check = (name) =>
  `{ name: "${name}", description: "A reply is odd", severity: "error", onCall: () => undefined }`;
const namesIn = async (config) => (await readChecks(config)).checks.map(({ name }) => name);

test.each([
  ["a.mjs", `export const name = "other"; export default ${check("one")};`, ["one"]],
  ["a.cjs", `module.exports = ${check("one")};`, ["one"]],
  ["list.cjs", `module.exports = [${check("one")}, ${check("two")}];`, ["one", "two"]],
  ["compiled.cjs", `exports.__esModule = true; exports.default = ${check("one")};`, ["one"]],
  [
    "a.ts",
    `const checks: object[] = [${check("one")}, ${check("two")}]; export default checks;`,
    ["one", "two"],
  ],
])("%s is loaded, once", async (file, source, names) => {
  expect(await namesIn({ check: [save(file, source), `./${file}`] })).toEqual(names);
});

test("an npm package is found from the current folder", async () => {
  save("node_modules/team-checks/package.json", { name: "team-checks", main: "main.cjs" });
  save("node_modules/team-checks/main.cjs", `module.exports = ${check("one")};`);
  expect(await readChecks({ check: ["team-checks"] })).toMatchObject({
    checks: [{ name: "one" }],
    files: [expect.stringContaining("main.cjs")],
  });
});

test.each([
  ["named.mjs", `export const mine = ${check("one")};`, "default export is missing"],
  ["empty.mjs", "export default [];", "is empty"],
  ["throws.mjs", 'throw new Error("no database");', "throws.mjs: no database"],
  ["a.json", "{}", "not a module"],
])("%s is refused", async (file, source, message) => {
  expect((await refusal(readChecks({ check: [save(file, source)] }))).message).toContain(message);
});

test("an ignore entry names a built-in check or a loaded one", async () => {
  const config = (...names) => ({
    file: "a.json",
    check: [save("a.mjs", `export default ${check("no-emails")};`)],
    ignore: names.map((name) => ({ check: name, reason: "known" })),
  });
  expect(await namesIn(config("ssrf", "no-emails"))).toEqual(["no-emails"]);
  expect((await refusal(readChecks(config("srrf", "no-email")))).message.split("\n")).toEqual([
    "The config a.json is not valid:",
    '  ignore[0].check: there is no check "srrf"; did you mean "ssrf"?',
    '  ignore[1].check: there is no check "no-email"; did you mean "no-emails"?',
  ]);
});
