import { stores } from "@toolshape/examples";
import { expect, test } from "vitest";
import { bareServer, SERVER } from "./bare-server.js";
import { hasBubblewrap, outline, project } from "./project.js";

const SCENARIOS = ["--all-tools", "--phases", "scenarios"];

test("a lost write prints as a story, which its rerun command and a replay show again", async () => {
  const here = project();
  const { code, stdout } = await here.toolshape(
    "run",
    ...SCENARIOS,
    "--report",
    "r.json",
    "--",
    "node",
    stores.server,
  );
  expect(code).toBe(1);
  expect(stdout).toContain(
    [
      "  steps   1. at once:",
      '             save_note {"name":"marker01","body":"marker02"}',
      "             → Saved.",
      '             save_note {"name":"marker03","body":"marker04"}',
      "             → Saved.",
      "          2. list_notes {}",
    ].join("\n"),
  );
  expect(stdout).toMatch(/in [2-5] of 5 tries/);
  expect(stdout).toContain("read back: save_note, delete_note by list_notes");

  const [{ reproduce, fingerprint }] = JSON.parse(here.read("r.json")).findings;
  const again = await here.shell(reproduce.replace(" run ", " run --json "));
  expect(JSON.parse(again.stdout).findings).toMatchObject([{ fingerprint }]);
  const replay = async (...words) => (await here.json("replay", "r.json", ...words)).findings[0];
  expect(await replay("--all-tools", "--", "node", stores.server)).toMatchObject({ status: "remains" });
  expect(await replay("--all-tools", "--", "node", stores.server, "locking")).toMatchObject({
    status: "mended",
  });
  expect(await replay("--", "node", stores.server)).toMatchObject({
    status: "unchecked",
    reason: expect.stringContaining("--all-tools"),
  });
});

test("no sound store is accused, though each is read back", { tags: "slow" }, async () => {
  const here = project();
  const reports = await Promise.all(
    stores.soundNames.map((name) => here.json("run", ...SCENARIOS, "--", "node", stores.server, name)),
  );
  expect(reports).toHaveLength(8);
  for (const { findings, pairs } of reports)
    expect({ findings, pair: pairs[0] }).toEqual({
      findings: [],
      pair: { writer: "save_note", readers: ["list_notes"] },
    });
});

/** Notes in a file. `load` gives the last id after a start, and `afterUpdate` follows each update. */
const onDisk = ({ load = "notes.length", afterUpdate = "save()" }) =>
  bareServer(`
const notes = fs.existsSync("notes.json") ? JSON.parse(fs.readFileSync("notes.json", "utf8")) : [];
const save = () => fs.writeFileSync("notes.json", JSON.stringify(notes));
const writes = { annotations: { readOnlyHint: false } };
let lastId = ${load};
tool("list_notes", {}, () => notes);
tool("create_note", { body: TEXT }, ({ body }) => { notes[lastId] = { id: ++lastId, body }; save(); return { id: lastId }; }, writes);
tool("update_note", { id: { type: "integer" }, body: TEXT }, ({ id, body }) => {
  if (!notes[id - 1]) throw new Error("No such note");
  notes[id - 1].body = body;
  ${afterUpdate};
}, writes);`);

test.skipIf(!hasBubblewrap).each([
  ["a sound store", {}, []],
  ["an update that is not saved", { afterUpdate: "" }, ["lost-write update_note"]],
  ["a counter that starts again", { load: "0" }, ["lost-write create_note"]],
])("in the sandbox, a restart tests %s", { tags: "slow" }, async (_, variant, expected) => {
  const here = project({ "server.mjs": onDisk(variant) });
  const report = await here.json("run", "--sandbox", "--phases", "scenarios", ...SERVER);
  expect(outline(report.findings)).toEqual(expected);
  for (const { steps } of report.findings)
    expect(steps.filter(({ afterRestart }) => afterRestart)).toHaveLength(1);
  expect(here.has("notes.json")).toBe(false);
});

test.skipIf(!hasBubblewrap)(
  "a fault that needs a record, and none of its values, keeps the step that makes it",
  { tags: "slow" },
  async () => {
    const here = project({
      "server.mjs": bareServer(`
const notes = [];
const writes = { annotations: { readOnlyHint: false } };
tool("create_note", { body: TEXT }, () => ({ id: "note-" + notes.push("note-" + (notes.length + 1)) }), writes);
tool("update_note", { id: TEXT }, ({ id }) => notes.filter((each) => each[0] === id[0].toLowerCase()), writes);`),
    });
    const flags = ["--sandbox", "--no-builtin-packs"];
    const { findings } = await here.json(
      "run",
      ...flags,
      "--phases",
      "cases",
      "--report",
      "r.json",
      ...SERVER,
    );
    expect(findings).toMatchObject([
      { input: { id: "" }, steps: [{ toolName: "create_note" }, { toolName: "update_note" }] },
    ]);
    expect((await here.json("replay", "r.json", ...flags, ...SERVER)).findings).toMatchObject([
      { status: "remains" },
    ]);
  },
);
