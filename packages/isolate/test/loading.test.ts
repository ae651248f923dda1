import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createHandlerTarget } from "@toolshape/isolate";
import { expect, onTestFinished, test, vi } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { AMPLE_MS, returned, targetOf, writeFiles } from "./fixture.js";

slowAfterFirst(test).each([
  ["a.js", "module.exports = () => 1;"],
  ["a.cjs", "module.exports = { one: 1, handler() { return this.one } };"],
  ["a.cjs", 'Object.defineProperty(exports, "__esModule", { value: true }); exports.default = () => 1;'],
  ["a.mjs", "const one = await 1; export default () => one;"],
  ["a.mjs", "export const handler = () => 1; export default {};"],
  ["a.mjs", "export default { handler: () => 1 };"],
  ["a.ts", "export const handler = (): number => 1;"],
  ["a.mts", "const one: number = await 1; export default () => import.meta.url && one;"],
  ["a.cts", "const one = (): number => 1; export = one;"],
])("%s: %s", async (name, source) => {
  expect(await targetOf({ [name]: source }).call()).toEqual(returned(1));
});

test("TypeScript imports TypeScript, and places are in the source", async () => {
  const { call, folder } = targetOf({
    "handler.ts": `import { type Input, check, Size } from "./check.js";
export default (input: Input): Size => check(input);`,
    "check.ts": `export enum Size { Small = 1, Large }
export interface Input {
  fail?: string;
}
export function check({ fail }: Input): Size {
  if ((fail as string) === "error") throw new Error("no");
  if ((fail as string) === "text") throw "no";
  return Size.Large;
}`,
  });
  expect(await call({})).toEqual(returned(2));
  expect(await call({ fail: "error" })).toMatchObject({ place: join(folder, "check.ts:6:43") });
  expect(await call({ fail: "text" })).toMatchObject({ place: join(folder, "check.ts:7:36") });
});

test.each([
  [{ compilerOptions: { paths: { "~/*": ["./lib/*"] } } }, "~/one"],
  [{ extends: "not-installed" }, "./lib/one"],
])("TypeScript loads beside the tsconfig.json %j", { tags: "slow" }, async (tsconfig, specifier) => {
  const { call } = targetOf({
    "handler.ts": `export { handler } from "${specifier}";`,
    "lib/one.ts": "export const handler = (): number => 1;",
    "tsconfig.json": JSON.stringify(tsconfig),
  });
  expect(await call()).toEqual(returned(1));
});

test("an import does not count against a call's timeout", { tags: "slow" }, async () => {
  const { call } = targetOf({
    "a.mjs": "await new Promise((done) => setTimeout(done, 2500)); export default () => 1;",
  });
  expect(await call(null, 2000)).toEqual(returned(1));
});

slowAfterFirst(test).each([
  ["a.cjs", '\nthrow new Error("no key")', "Error: no key", ":2:7"],
  ["a.cjs", '\nrequire("./gone")', "Cannot find module './gone'", ":2:1"],
  ["a.cjs", "\nprocess.exit(1)", "called process.exit(1)", ":2:9"],
  ["a.cjs", '\nPromise.reject(new Error("no db")); module.exports = () => 1', "no db", ":2:16"],
  ["a.cjs", "\nconst = 1", "SyntaxError", ":2:7"],
  ["a.mjs", "\nconst = 1", "SyntaxError", ":2:7"],
  ["a.ts", "\nconst = 1", "Unexpected token", ":2:7"],
  ["a.cjs", "exports.other = () => 1", "exports no function", undefined],
  ["a.mjs", "await new Promise(() => {})", "never settles", undefined],
])("a failure to load is a crash: %s %j", async (name, source, cause, position) => {
  const { call, file } = targetOf({ [name]: source });
  expect(await call()).toEqual({
    kind: "crashed",
    loading: true,
    reason: expect.stringContaining(cause),
    place: position && file + position,
  });
});

test("a handler that fails to load is loaded once", async () => {
  const { call, folder } = targetOf('require("fs").appendFileSync(__dirname + "/loads", "x"); throw null;', {
    workers: 4,
  });
  const outcomes = [...(await Promise.all(Array.from({ length: 100 }, () => call()))), await call()];
  expect(outcomes).toEqual(outcomes.map(() => ({ ...outcomes[0], loading: true })));
  expect(readFileSync(join(folder, "loads"), "utf8")).toBe("x");
});

test("a path needs no extension, and may be a folder with an index", async () => {
  const folder = dirname(
    writeFiles({ "a.js": "module.exports = () => 1", "b/index.js": "exports.handler = () => 2" }),
  );
  for (const [name, value] of Object.entries({ a: 1, b: 2 })) {
    const target = createHandlerTarget(join(folder, name));
    onTestFinished(() => target.stop());
    expect(await target.call({ kind: "tool", timeoutMs: AMPLE_MS })).toEqual(returned(value));
  }
});

test("a bad path or option is refused, with the cause", () => {
  const file = writeFiles({ "a.js": "" });
  expect(() => createHandlerTarget(`${file}x`)).toThrow(/a\.jsx does not exist/);
  expect(() => createHandlerTarget(dirname(file))).toThrow(/is a folder/);
  expect(() => createHandlerTarget(undefined)).toThrow(/must be a string/);
  expect(() => createHandlerTarget(file, { workers: 0 })).toThrow(/workers must be .* but is 0/);
  expect(() => createHandlerTarget(file, { fresh: "no" })).toThrow(/fresh must be .* but is "no"/);
  expect(() => createHandlerTarget(file, { env: { A: 1 } })).toThrow(/env\.A must be text/);
});

test("a handler sees passed variables and the planted secret, and no inherited secret", async () => {
  vi.stubEnv("INHERITED_TOKEN", "kept-back");
  onTestFinished(() => void vi.unstubAllEnvs());
  const { call, target } = targetOf("module.exports = () => process.env;", { env: { API_KEY: "passed" } });
  const { value } = await call();
  expect(value).not.toHaveProperty("INHERITED_TOKEN");
  expect(target.secrets).toEqual([value.TOOLSHAPE_PLANTED_SECRET, value.API_KEY]);
});
