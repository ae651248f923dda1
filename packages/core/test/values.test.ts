import fc from "fast-check";
import { expect, test } from "vitest";
import {
  abbreviate,
  childEnvironment,
  closestName,
  matchesWildcard,
  parsePointer,
  toPointer,
  valueAt,
  wordsOf,
} from "../src/index.js";

test("any keys survive a JSON pointer", () => {
  const keys = fc.array(fc.string({ unit: fc.constantFrom("~", "/", "0", "1", "a") }));
  fc.assert(
    fc.property(keys, (segments) => void expect(parsePointer(toPointer(segments))).toEqual(segments)),
    { seed: 1 },
  );
});

test("a pointer reaches own properties only", () => {
  const value = JSON.parse('{"__proto__": 1, "list": ["a"]}');
  expect(
    ["/__proto__", "/list/0", "/list/length", "/constructor"].map((pointer) => valueAt(value, pointer)),
  ).toEqual([1, "a", undefined, undefined]);
});

test("a wildcard matches as the regular expression .* does", () => {
  const text = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const agrees = (pattern, subject) =>
    matchesWildcard(pattern, subject) === new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(subject);
  fc.assert(fc.property(text("a", "b", "*"), text("a", "b"), agrees), { seed: 1, numRuns: 2000 });
});

test("names split into words in any spelling", () => {
  for (const name of ["getHTTPStatus", "get-http_status", "GET_HTTP_STATUS"])
    expect(wordsOf(name)).toEqual(["get", "http", "status"]);
});

test.each([
  ["rnu", "run"],
  ["Fail_On", "fail-on"],
  ["zebra", undefined],
])("%s is taken for %s", (word, meant) => {
  expect(closestName(word, ["run", "test", "fail-on"])).toBe(meant);
});

test("very large values are cut, say how large they were, and stay as they are if cut again", () => {
  const cut = abbreviate({ text: "x".repeat(5000), list: Array(500).fill(1), small: [1, "a"] });
  expect(cut).toEqual({
    text: expect.stringMatching(/x… \[5000 characters\]$/),
    list: [...Array(10).fill(1), "… [500 items]"],
    small: [1, "a"],
  });
  expect(abbreviate(cut)).toEqual(cut);
});

test("a child inherits no variable that looks secret, unless it is passed", () => {
  const inherited = {
    PATH: "/bin",
    PWD: "/",
    GITHUB_TOKEN: "a",
    PGPASSWORD: "b",
    STRIPE_KEY: "c",
    DB_PWD: "d",
    API_KEY: "e",
  };
  const { env, withheld, secrets } = childEnvironment(inherited, {
    API_KEY: "passed",
    DB_URL: "pg://app:hunter22@db.invalid",
    MODE: "test",
  });
  expect(withheld).toEqual(["DB_PWD", "GITHUB_TOKEN", "PGPASSWORD", "STRIPE_KEY"]);
  expect(Object.keys(env).sort()).toEqual([
    "API_KEY",
    "DB_URL",
    "MODE",
    "PATH",
    "PWD",
    "TOOLSHAPE_PLANTED_SECRET",
  ]);
  expect(secrets).toEqual([env.TOOLSHAPE_PLANTED_SECRET, "passed", "hunter22"]);
});
