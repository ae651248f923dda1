import { canonicalJson } from "@toolshape/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diffJson } from "../src/index.js";

const paths = (first, second, ignorePaths) =>
  diffJson(first, second, { ignorePaths }).map(({ path }) => path);
const reply = (body) => ({ content: [{ type: "text", text: JSON.stringify(body) }] });

describe("differences", () => {
  it("ignores key order and counts array order", () => {
    expect(diffJson({ a: 1, b: 2 }, { b: 2, a: 1 })).toEqual([]);
    expect(paths(["a", "b"], ["b", "a"])).toEqual(["[0]", "[1]"]);
  });

  it("tells absent from null, and an array from an object", () => {
    expect(diffJson({ a: null, c: [] }, { b: [1], c: {} })).toStrictEqual([
      { path: "a", firstValue: null },
      { path: "c", firstValue: [], secondValue: {} },
      { path: "b", secondValue: [1] },
    ]);
    expect(diffJson(1, "1")).toStrictEqual([{ path: "", firstValue: 1, secondValue: "1" }]);
  });

  it("goes on inside JSON text, and masks nothing", () => {
    expect(diffJson(reply({ token: "a" }), reply({ token: "b" }))).toEqual([
      { path: "content[0].text.token", firstValue: "a", secondValue: "b" },
    ]);
    expect(paths(reply(reply([1])), reply(reply([2])))).toEqual(["content[0].text.content[0].text[0]"]);
    expect(diffJson('{"a":1,"b":2}', ' { "b": 2, "a": 1.0 }')).toEqual([]);
  });

  it("does not let parsing hide a difference", () => {
    expect(paths('{"id":9007199254740993}', '{"id":9007199254740992}')).toEqual(["id"]);
    expect(paths("1.1", "1.10")).toEqual([""]);
    expect(paths({ a: "{}" }, { a: {} })).toEqual(["a"]);
  });

  it("quotes odd keys, and treats inherited names as data", () => {
    const odd = JSON.parse('{"a.b":1,"0":1,"":1,"*":1,"x-y":1,"__proto__":1,"constructor":1}');
    expect(paths(odd, {})).toEqual(['["0"]', '["a.b"]', '[""]', '["*"]', "x-y", "__proto__", "constructor"]);
  });

  it("compares values 100,000 levels deep", () => {
    const deep = (leaf) => JSON.parse(`${'{"a":['.repeat(50_000)}${leaf}${"]}".repeat(50_000)}`);
    expect(diffJson(deep(1), deep(1))).toEqual([]);
    expect(paths(deep(1), deep(2), ["a.**.b"])).toEqual(["a[0].".repeat(50_000).slice(0, -1)]);
  });

  it("finds distinct paths exactly when values differ, and each path ignores itself", () => {
    const key = fc.oneof(
      fc.constantFrom("a", "0", "a.a", "a[0]", "*", "**", "$", "$a", "/a", "'"),
      fc.string(),
    );
    const { json } = fc.letrec((tie) => ({
      json: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(null, 0, 1, "a"),
        fc.array(tie("json"), { maxLength: 3 }),
        fc.dictionary(key, tie("json"), { maxKeys: 3 }),
      ),
    }));
    const object = fc.dictionary(key, json, { maxKeys: 3 });
    fc.assert(
      fc.property(object, object, (first, second) => {
        const found = paths(first, second);
        expect(found.length === 0).toBe(canonicalJson(first) === canonicalJson(second));
        expect(new Set(found).size).toBe(found.length);
        expect(paths(first, second, found)).toEqual([]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("hints", () => {
  it.each([
    ["timestamp", "2026-01-31T23:59:59.900Z", "2026-02-01T00:00:00.100Z"],
    ["timestamp", "Saved at 2026-01-01 10:00:01.", "Saved at 2026-01-01 10:00:02."],
    ["timestamp", "Thu, 01 Jan 2026 10:00:01 GMT", "Thu, 01 Jan 2026 10:00:02 GMT"],
    ["timestamp", 1767225600000, 1767225600412],
    ["timestamp", "now=1767225600", "now=1767225601"],
    ["randomId", "3f2b8c1e-5d4a-4f6b-9c7d-0a1b2c3d4e5f", "9a8b7c6d-1e2f-4a3b-8c4d-5e6f7a8b9c0d"],
    ["randomId", "Created note_k3j9x0a2m for you", "Created note_zzqplwrty for you"],
    ["randomId", "/tmp/run-a8Xk2p/out.txt", "/tmp/run-Qm3zLb/out.txt"],
    ["numericDrift", 1, 2],
    ["numericDrift", 0.25, 0.7],
    ["numericDrift", "Took 12ms for 3 rows", "Took 104ms for 3 rows"],
    ["numericDrift", "note-1", "note-2"],
    [undefined, "sunny", "cloudy"],
    [undefined, "sunny at 10:00:01", "cloudy at 10:00:02"],
    [undefined, true, false],
  ])("gives %s for %j and %j", (hint, first, second) => {
    expect(diffJson(first, second).map((difference) => difference.hint)).toEqual([hint]);
  });
});

describe("ignored paths", () => {
  const value = (n) => ({ createdAt: n, ...reply({ id: n, items: [{ id: n, createdAt: n }] }) });
  const [top, id, itemId, itemTime] = paths(value(1), value(2));

  it.each([
    ["createdAt", [top, itemTime]],
    ["*.createdAt", [top, itemTime]],
    ["**.createdAt", [top, itemTime]],
    ["$..createdAt", [top, itemTime]],
    ["*At", [top, itemTime]],
    ["$.createdAt", [top]],
    ["/createdAt", [top]],
    ["content[*].text.id", [id]],
    ["content[].text.id", [id]],
    ["content.0.text.id", [id]],
    ["content.*.text.id", [id]],
    ["content[0]['text'].id", [id]],
    ["items.id", [itemId]],
    ["items", [itemId, itemTime]],
    ["content.**.id", [id, itemId]],
    ["content[1]", []],
    ["created", []],
    ['["*"]', []],
  ])("%s takes out %j", (pattern, gone) => {
    const kept = [top, id, itemId, itemTime].filter((path) => !gone.includes(path));
    expect(paths(value(1), value(2), [pattern])).toEqual(kept);
  });

  it.each(["", "a[", "a[b]", "a.", 'a["\\x"]'])("refuses %j", (pattern) => {
    expect(() => paths(null, null, [pattern])).toThrow(expect.objectContaining({ code: "usage" }));
  });
});
