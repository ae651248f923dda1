import { describe, expect, test } from "vitest";
import { mergeReports, testTarget } from "../../src/index.js";
import { INTEGER, refusal, scriptedServer, TEXT, tool } from "../scripted.js";
import { notes, notesOf, SCENARIOS, updating, writer } from "./notes.js";

async function run(tools, options = {}, server = {}) {
  const target = scriptedServer(tools, server);
  return { ...(await testTarget(target, { ...SCENARIOS, ...options })), log: target.log };
}

const forgetful = notes(updating(({ id }) => (id > 0 ? "Updated." : refusal("No such note"))));

describe.concurrent("the scenarios phase", () => {
  test("says which tools read what each writer writes, and which writers have no reader", async () => {
    const { pairs, results, verdict } = await run(
      notes({ send_alert: writer({ text: TEXT }, () => "Sent.") }),
    );
    const readers = ["list_notes", "get_note"];
    expect(pairs).toEqual([
      { writer: "create_note", readers },
      { writer: "send_alert", readers: [] },
      { writer: "update_note", readers },
      { writer: "delete_note", readers },
    ]);
    expect({ results, verdict }).toEqual({ results: [], verdict: "pass" });
  });

  test("takes a tool with no hints and an unknown verb for a reader", async () => {
    const { pairs } = await run({
      memorize: tool({ fact: TEXT }, (input, process) => void notesOf(process).push(input), {
        annotations: undefined,
      }),
      recall: tool({}, (_, process) => notesOf(process), { annotations: undefined }),
    });
    expect(pairs).toEqual([{ writer: "memorize", readers: ["recall"] }]);
  });

  test("takes an id from a list, where the write's reply has none", async () => {
    const tools = notes();
    const { run: create } = tools.create_note;
    const { pairs } = await run({
      ...tools,
      create_note: { ...tools.create_note, run: (...given) => create(...given) && "Done." },
    });
    expect(pairs.filter(({ readers }) => readers.length === 0)).toEqual([]);
  });

  test("calls no writer by default", async () => {
    const { log, pairs } = await run(notes(), { allTools: false });
    expect(new Set(log.calls.map(({ toolName }) => toolName))).toEqual(new Set(["get_note", "list_notes"]));
    expect(pairs).toBeUndefined();
  });

  test("gives the id of its own note to no tool that may take it for the user's task", async () => {
    const { log } = await run(notes({ delete_task: writer({ task_id: INTEGER }, () => "Deleted.") }));
    const ids = log.calls
      .filter(({ toolName }) => toolName === "delete_task")
      .map(({ input }) => input.task_id);
    expect(ids.length).toBeGreaterThan(0);
    expect(ids.filter((id) => id < 1e9)).toEqual([]);
  });

  test("writes to no record that it did not make, though a made-up id would get in", async () => {
    const comments = [];
    await run({
      add_comment: writer({ ticket_id: INTEGER, text: TEXT }, (input) => void comments.push(input)),
      list_comments: tool({}, () => comments),
    });
    // That is the plain input, which only finds the way in.
    expect(comments).toEqual([{ ticket_id: 1, text: "example" }]);
  });

  test.each([
    ["--workers is 1", { workers: 1 }, {}],
    ["the server is remote", {}, { local: false }],
  ])("sends no writes at once where %s, and says so", async (reason, options, server) => {
    const { log, notes: said } = await run(notes(), options, server);
    expect(log.mostInFlight).toBe(1);
    expect(said).toContainEqual({ message: expect.stringContaining(reason) });
  });

  test("gives the same finding in each run, narrowed or in shards", async () => {
    const whole = { phases: undefined, builtinPacks: false };
    const lost = ({ findings }) =>
      findings
        .filter(({ check }) => check === "lost-write")
        .map(({ fingerprint, expects, cases }) => ({ fingerprint, expects, cases }));
    const shards = [1, 2].map((index) => run(forgetful, { ...whole, scope: { shard: { index, count: 2 } } }));
    const [first, ...others] = await Promise.all([
      run(forgetful, whole),
      run(forgetful, { allTools: false, scope: { tools: ["create_note", "update_note"] } }),
      Promise.all(shards).then(mergeReports),
    ]);
    expect(lost(first)).toMatchObject([{ cases: [] }]);
    expect(others.map(lost)).toEqual([lost(first), lost(first)]);
    expect(others[1].pairs).toEqual(first.pairs);
  });
});
