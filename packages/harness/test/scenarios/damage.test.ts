import { describe, expect, test } from "vitest";
import { replayFindings, testTarget } from "../../src/index.js";
import { crash, outline, refusal, scriptedServer, TEXT, tool } from "../scripted.js";
import { notesOf, writer } from "./notes.js";

const OPTIONS = { allTools: true, builtinPacks: false };

/** @param recordsOf Gives the records, which a restart empties unless it keeps them elsewhere. */
const people = ({
  unchecked = true,
  recordsOf = notesOf,
  search = ({ role }) => role.toLowerCase(),
} = {}) => ({
  add_person: writer({ name: TEXT, role: TEXT }, (input, process) => void recordsOf(process).push(input), {
    unchecked,
  }),
  search_people: tool({}, (_, process) => recordsOf(process).map(search).length),
});

const damageIn = ({ findings }) => findings.filter(({ check }) => check === "state-damaged");

describe.concurrent("state-damaged", () => {
  test("names the one write after which a read fails, and a replay follows it", async () => {
    const report = await testTarget(scriptedServer(people()), OPTIONS);
    const [finding, ...others] = damageIn(report);
    expect(others).toEqual([]);
    expect(finding).toMatchObject({
      toolName: "add_person",
      severity: "error",
      cases: [],
      steps: [
        { toolName: "add_person" },
        { toolName: "search_people", reply: expect.stringContaining("toLowerCase") },
      ],
      reproduce: expect.stringContaining("--case"),
    });
    const only = { ...report, findings: [finding] };
    const statusOn = async (tools) =>
      (await replayFindings(scriptedServer(tools), only, OPTIONS)).findings[0].status;
    expect([await statusOn(people()), await statusOn(people({ unchecked: false }))]).toEqual([
      "remains",
      "mended",
    ]);
  });

  test("finds a valid write among many, and one that does harm only the second time", async () => {
    const blank = people({ unchecked: false, search: ({ name }) => name[0].trim() });
    const twice = people({
      unchecked: false,
      search: (person, index, all) =>
        person.name === "" && all.slice(0, index).some(({ name }) => name === "") ? null.x : 0,
    });
    twice.add_person.run = (input, process) =>
      void notesOf(process).push(input.role === "" ? { name: "" } : input);
    const [ofBlank, ofTwice] = await Promise.all(
      [blank, twice].map(async (tools) => damageIn(await testTarget(scriptedServer(tools), OPTIONS))),
    );
    expect(ofBlank).toMatchObject([{ steps: [{ input: { name: "" } }, {}] }]);
    expect(ofTwice).toMatchObject([{ steps: [{ toolName: "add_person" }, { toolName: "add_person" }, {}] }]);
  });

  test("counts a read that now kills the server", async () => {
    const tools = people();
    tools.search_people.run = (_, process) =>
      notesOf(process).some(({ role }) => role === undefined) ? crash() : "ok";
    expect(damageIn(await testTarget(scriptedServer(tools), OPTIONS))).toHaveLength(1);
  });

  test("sends a case again on fresh state, where the ruins refused it", async () => {
    const tools = people({ unchecked: false, search: ({ name }) => name[0].trim() });
    tools.add_person.run = (input, process) =>
      notesOf(process).map(({ name }) => name[0].trim()) && void notesOf(process).push(input);
    const report = await testTarget(scriptedServer(tools), OPTIONS);
    expect(outline(report.findings)).toEqual(["state-damaged add_person"]);
    expect(
      report.results.filter(({ schemaValid, classification }) => schemaValid && classification !== "success"),
    ).toEqual([]);
  });

  test.each([
    ["damage", ({ name }) => name[0].trim(), 1],
    ["no damage", () => 0, 0],
  ])("finds %s after an earlier failure that a plain call has put right", async (_, search, count) => {
    // The first odd write upsets the reader until the next plain one. Only after that is a blank name stored.
    let stage = "calm";
    const tools = {
      add_person: writer({ name: TEXT, role: TEXT }, ({ name, role }, process) => {
        const isPlain = name === "example" && role === "example";
        if (stage === "calm" && !isPlain) stage = "upset";
        else if (stage === "seen" && isPlain) stage = "put right";
        notesOf(process).push({ name: stage === "put right" && !isPlain ? "" : "Ann" });
      }),
      search_people: tool({}, (_, process) => {
        if (stage === "upset") stage = "seen";
        return stage === "seen" ? refusal("Ordner fehlt") : notesOf(process).map(search).length;
      }),
    };
    const report = await testTarget(scriptedServer(tools), { allTools: true, resetCmd: "node -e 0" });
    expect(damageIn(report)).toHaveLength(count);
  });

  test("gives no verdict from ruins that outlast a restart", async () => {
    const onDisk = [];
    const tools = people({ recordsOf: () => onDisk });
    tools.update_people = writer({ role: TEXT }, () => onDisk.map(({ role }) => role.toLowerCase()).length);
    const report = await testTarget(scriptedServer(tools), OPTIONS);
    expect(damageIn(report)).toMatchObject([{ toolName: "add_person", severity: "error" }]);
    expect(report.findings.filter(({ toolName }) => toolName === "update_people")).toEqual([]);
    expect(report.notes).toContainEqual({
      toolName: "search_people",
      message: expect.stringContaining("no verdict"),
    });
  });

  test.each([
    ["a store that validates", people({ unchecked: false })],
    [
      "a read whose record is deleted",
      {
        delete_page: writer({ name: TEXT }, (_, { state }) => void Object.assign(state, { isGone: true })),
        get_page: tool({ name: TEXT }, ({ name }, { state }) =>
          state.isGone ? refusal(`Seite ${name} fehlt`) : "A page",
        ),
      },
    ],
    [
      "a setting that a plain call puts right",
      {
        set_folder: writer({ name: TEXT }, ({ name }, { state }) => void Object.assign(state, { name })),
        list_files: tool({}, (_, { state }) =>
          (state.name ?? "example") === "example" ? "a.txt" : refusal("Ordner fehlt"),
        ),
      },
    ],
    [
      "a quota",
      {
        add_item: writer({ name: TEXT, kind: TEXT }, (input, process) => void notesOf(process).push(input)),
        list_items: tool({}, (_, process) =>
          notesOf(process).length > 20 ? refusal("Kontingent erschöpft") : "ok",
        ),
      },
    ],
  ])("is not raised for %s", async (_, tools) => {
    expect(damageIn(await testTarget(scriptedServer(tools), OPTIONS))).toEqual([]);
  });
});
