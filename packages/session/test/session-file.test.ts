import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { open, scratchFolder, startServer } from "./rig.js";

const call = {
  request: { method: "GET", url: "https://api.invalid/" },
  response: { status: 200, body: { text: "Größe" } },
};
const sessionOf = (fields) =>
  JSON.stringify(
    { tool: "toolshape", kind: "session", sessionVersion: 1, calls: [call], ...fields },
    null,
    2,
  );

function saved(content) {
  const file = join(scratchFolder(), "session.json");
  writeFileSync(file, content);
  return file;
}

test.each([
  ["a BOM and CRLF", Buffer.from(`\ufeff${sessionOf({}).replaceAll("\n", "\r\n")}`)],
  ["UTF-16 LE and a BOM", Buffer.from(`\ufeff${sessionOf({})}`, "utf16le")],
  ["UTF-16 LE", Buffer.from(sessionOf({}), "utf16le")],
  ["UTF-16 BE and a BOM", Buffer.from(`\ufeff${sessionOf({})}`, "utf16le").swap16()],
  ["UTF-16 BE", Buffer.from(sessionOf({}), "utf16le").swap16()],
])("a file with %s replays", async (_, bytes) => {
  const server = startServer(open("replay", saved(bytes)));
  expect(await server.run(async () => (await fetch("https://api.invalid")).text())).toBe("Größe");
});

test.each([
  [Buffer.from("SQLite format 3\0\x10\xff", "latin1"), "as MCPeak records them"],
  ['{\n"name": "app" "x"}', "not valid JSON at line 2, column 15"],
  ['{"name": "app"}', "not a toolshape session"],
  [Buffer.from([0x89, 0xff, 0]), "not UTF-8"],
  [sessionOf({ sessionVersion: 2 }), "has version 2"],
])("%j is neither replayed nor overwritten", (content, message) => {
  const file = saved(content);
  for (const mode of ["replay", "record"]) expect(() => open(mode, file)).toThrow(message);
  expect(() => open("record", `${file}.new`).save({ file })).toThrow("not overwritten");
  expect(readFileSync(file)).toEqual(Buffer.from(content));
});

test.each([
  ["", "is empty"],
  [sessionOf({ calls: {} }), "no list of calls"],
  [sessionOf({ calls: [call, null] }), "calls[1].request.method"],
  [sessionOf({ calls: [{ request: call.request }] }), "calls[0].response: missing"],
  [sessionOf({ calls: [{ ...call, response: { status: "200" } }] }), "a status from 200"],
  [sessionOf({ calls: [{ ...call, response: { status: 200, body: "text" } }] }), "calls[0].response.body"],
  [
    sessionOf({ calls: [{ ...call, response: { status: 200, headers: { "a b": "c" } } }] }),
    "response.headers",
  ],
])("broken file %# cannot be replayed, and may be recorded anew", (content, message) => {
  const file = saved(content);
  expect(() => open("replay", file)).toThrow(message);
  expect(open("record", file).save()).toEqual({ file, calls: 0 });
});

test("a path that cannot serve is refused at once", () => {
  const file = saved("");
  expect(() => open("replay", `${file}.gone`)).toThrow("does not exist");
  expect(() => open("replay", dirname(file))).toThrow("is a folder");
  expect(() => open("record", dirname(file))).toThrow("cannot be written");
  expect(() => open("record", join(file, "inner/session.json"))).toThrow("cannot be written");
});

test("an existing recording changes only when it is saved over", () => {
  const file = saved(sessionOf({}));
  const link = `${file}.link`;
  symlinkSync(file, link);
  const unsaved = open("record", link);
  const beside = join(dirname(file), "new/session.json");
  expect(unsaved.save({ file: beside })).toEqual({ file: beside, calls: 0 });
  unsaved.close();
  expect(() => unsaved.save()).toThrow("closed");
  expect(() => open("replay", file).save()).toThrow("nothing to save");
  expect(readFileSync(file, "utf8")).toBe(sessionOf({}));

  open("record", link).save();
  expect(JSON.parse(readFileSync(file, "utf8")).calls).toEqual([]);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
  expect(readdirSync(dirname(file)).sort()).toEqual(["new", "session.json", "session.json.link"]);
});
