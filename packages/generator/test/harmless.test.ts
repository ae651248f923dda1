import { expect, it } from "vitest";
import { generateCases, generateCasesWithNotes } from "../src/index.js";
import { randomCases } from "../src/random.js";
import { object, stringsIn } from "./schemas.js";

const text = { type: "string" };
const madeUp = (schema) => [
  ...generateCases(schema, { builtinPacks: false }),
  ...randomCases(schema, { count: 200, seed: 1 }),
];

it.each([
  ["url", { ...text, format: "uri", minLength: 18, maxLength: 22 }],
  ["link", { ...text, pattern: "^https://[a-z]+\\.[a-z]+/v1/\\d+$" }],
  ["contact", { ...text, format: "email", maxLength: 128 }],
  ["peer", { ...text, format: "hostname", minLength: 1, maxLength: 253 }],
  ["peer", { ...text, pattern: "^([a-z0-9-]+\\.)+[a-z]{2,}$", maxLength: 60 }],
  ["host", { ...text, maxLength: 30 }],
  ["peer", { ...text, format: "ipv4" }],
  ["peer", { ...text, pattern: "^(\\d{1,3}\\.){3}\\d{1,3}$" }],
])("names no reachable host for %s: %j", (name, schema) => {
  const hosts = madeUp(object({ [name]: schema }))
    .flatMap(({ value }) => stringsIn(value?.[name]))
    .map((value) => (URL.canParse(value) ? new URL(value).hostname : value.replace(/^.*@/, "")))
    .filter(
      (host) =>
        /^(?:[a-z\d-]+\.)+[a-z]+$|^(?:\d+\.){3}\d+$/i.test(host) ||
        (name === "host" && /^[a-z\d]+$/i.test(host)),
    );
  expect(hosts.length).toBeGreaterThan(0);
  expect(hosts.filter((host) => !/\.invalid$|^(?:192\.0\.2|198\.51\.100)\./.test(host))).toEqual([]);
});

it.each([
  "https://api.example.com/v1",
  "example.org",
  "localhost:8080",
  "10.0.0.1",
  "::1",
  "postgres:///main",
  "git@intranet:team/repo",
  "me@example.net",
  ".",
  "..",
  "../up",
  "/",
  "*",
  "~",
  "/etc/hosts",
  "/data",
  "C:\\Windows",
  "rm -rf build",
  "DROP TABLE users",
  `sk-${"x".repeat(24)}`,
])("does not send the default or example %s", (value) => {
  const schema = object({
    a: { ...text, default: value },
    b: { type: "array", items: text, examples: [[value]] },
  });
  expect(madeUp(schema).flatMap((one) => stringsIn(one.value))).not.toContain(value);
});

it.each([
  ["^postgres(ql)?://", "postgres://example.invalid"],
  ["^git@.+:.+\\.git$", "git@example.invalid:a.git"],
  ["^https://.*\\.pdf$", "https://example.invalid/example.pdf"],
  ["^/tmp/", "/tmp/toolshape-example"],
  ["^/home/.+\\.txt$", "/home/toolshape-example.txt"],
  ["^\\./", "./toolshape-example"],
  ["^~/.+", "~/toolshape-example"],
  ["^C:\\\\", "C:\\toolshape-example"],
])("finds a harmless match of %s", (pattern, target) => {
  expect(generateCases(object({ target: { ...text, pattern } }))[0].value).toEqual({ target });
});

it.each(["^/etc/", "^/tmp/$", "^~$", "^~/toolshape-example/\\.\\./$", "^redis://:6379$"])(
  "sends no match of %s",
  (pattern) => {
    const cases = madeUp(object({ target: { ...text, pattern } }));
    expect(cases.filter(({ schemaValid }) => schemaValid)).toEqual([]);
  },
);

it("names no process that can exist", () => {
  const ids = madeUp(object({ pid: { type: "integer" } }))
    .map(({ value }) => value?.pid)
    .filter((id) => id != null && !Number.isNaN(Number(id)));
  expect(ids.length).toBeGreaterThan(0);
  expect(ids.filter((id) => Number(id) <= 2 ** 22 || Number(id) >= 2 ** 31)).toEqual([]);
});

it("holds back listed values that name a host, and says so", () => {
  const schema = object({
    api: { enum: ["https://api.example.com", "none"] },
    group: { enum: ["apps.k8s.io"] },
    action: { enum: ["delete", "list"] },
    scheme: { enum: ["https://"] },
  });
  const { cases, notes } = generateCasesWithNotes(schema);
  expect(cases[0].value).toEqual({ api: "none", group: "apps.k8s.io", action: "list", scheme: "https://" });
  expect(JSON.stringify(cases.map(({ value }) => value))).not.toContain("example.com");
  expect(notes).toMatchObject([
    { path: "/api", keyword: "enum", message: expect.stringContaining("api.example.com") },
  ]);
});

it("asks for an example where only a real host would do", () => {
  const schema = object({ repo: { ...text, pattern: "^https://example\\.com/.+" } });
  const { cases, notes } = generateCasesWithNotes(schema);
  expect(cases.filter(({ schemaValid }) => schemaValid)).toEqual([]);
  expect(notes).toMatchObject([{ path: "/repo", message: expect.stringContaining("give an example") }]);
  const examples = [{ repo: "https://example.com/a" }];
  expect(generateCases(schema, { examples }).map(({ name }) => name)).toEqual(
    expect.arrayContaining(["valid-object", "bad-pattern-repo"]),
  );
});
