/** @module-tag slow */
import { test as anyTest, expect } from "vitest";
import { bareServer, SERVER } from "./bare-server.js";
import { errorsOf, hasBubblewrap, project } from "./project.js";

const test = anyTest.skipIf(!hasBubblewrap);

const QUICK = ["--sandbox", "--no-builtin-packs", ...SERVER];
const WRITES = "{ annotations: { readOnlyHint: false } }";

test("a tool that needs a file gets a sample, and awkward ones like it", async () => {
  const here = project({
    "server.mjs": bareServer(`
      tool("count_rows", { path: { ...TEXT, description: "Path of a CSV file" } }, ({ path }) => {
        if (!path.endsWith(".csv") || !fs.existsSync(path)) throw new Error("not a table");
        return fs.readFileSync(path, "utf8").match(/\\n/g).length;
      });`),
  });
  const report = await here.json("run", ...QUICK);
  const [finding] = errorsOf(report);
  expect(finding).toMatchObject({
    check: "internal-error",
    input: { path: expect.stringMatching(/empty\.csv$/) },
  });
  expect(report.results.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["valid-path-file-latin-1", "valid-path-file-with-space"]),
  );
  expect((await here.shell(finding.reproduce)).code).toBe(1);
  expect(here.has("toolshape-samples")).toBe(false);
});

test("a tool that writes gets what the server lists, and set-up calls keep the order in which they worked", async () => {
  const here = project({
    "server.mjs": bareServer(`
      const made = new Set();
      const need = (isMet) => { if (!isMet) throw new Error("not there"); };
      tool("list_shelves", {}, () => "Shelves:\\n- fiction");
      tool("add_page", { shelf: TEXT }, ({ shelf }) => (need(made.has(shelf)), void made.add("page")), ${WRITES});
      tool("new_book", { shelf: TEXT }, ({ shelf }) => (need(shelf === "fiction"), void made.add(shelf)), ${WRITES});
      tool("remove_page", { shelf: TEXT }, ({ shelf }) => need(made.has(shelf) && made.has("page")), ${WRITES});`),
  });
  const report = await here.json("run", ...QUICK);
  expect(report.tools.map(({ reach }) => reach.validAccepted > 0)).toEqual([true, true, true, true]);

  const narrowed = await here.json("run", "--tool", "remove_page", ...QUICK);
  expect(narrowed.tools.at(-1).reach.validAccepted).toBeGreaterThan(0);
});

test("a reader that trips over a file in Latin-1 is an internal-error, and one that refuses it is not", async () => {
  const here = project({
    "server.mjs": bareServer(`
      const reader = (words) => ({ path }) => {
        const text = fs.readFileSync(path, "utf8");
        if (text.includes("\\ufffd")) throw new Error(words);
        return text;
      };
      tool("read_a", { path: TEXT }, reader("'utf-8' codec can't decode byte 0xe9 in position 14: invalid continuation byte"));
      tool("read_b", { path: TEXT }, reader("The file is not UTF-8."));`),
  });
  expect(errorsOf(await here.json("run", ...QUICK))).toMatchObject([
    { check: "internal-error", toolName: "read_a", cases: ["valid-path-file-latin-1"] },
  ]);
});
