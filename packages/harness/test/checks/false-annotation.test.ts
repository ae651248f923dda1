import { expect, test } from "vitest";
import { replayFindings, testTarget } from "../../src/index.js";
import { INTEGER, scriptedServer, TEXT, testCheck, tool, WRITES } from "../scripted.js";

const reading = tool({}, () => ({ users: [{ id: 7 }] }));
const options = { builtinPacks: false };

const row = ([name, description]: string[]) => [
  description ? `${name}, "${description}"` : name,
  { list_users: reading, [name]: tool({ a: TEXT }, () => "ok", { description }) },
  { options, finding: { severity: "warning", toolName: name } },
];

testCheck("false-annotation", {
  raises: [
    ["delete_user"],
    ["user_delete"],
    ["createIssue"],
    ["get_or_create_user"],
    ["add", "Add a task to the list"],
    ["tidy", "Use this tool to permanently delete old notes."],
    ["list_update_item", "Updates an item"],
    ["next_job", "Gets the next job and removes it from the queue"],
  ].map(row),
  spares: [
    ...[
      ["add", "Add two numbers"],
      ["create_hash", "Creates a SHA-256 hash of a text"],
      ["generate_chart"],
      ["total", "Adds up prices"],
      ["slug", "Drops the accents from a title and puts it in lower case"],
      ["get_delete_policy"],
      ["list_deleted_items", "Deleted items, the newest first"],
      ["store_search"],
      ["update_status", "Returns the status of an update"],
      ["get_user", "Gets a user. Delete one with delete_user."],
    ].map(row),
    [
      "an honest tool",
      { list_users: reading, delete_user: tool({ id: INTEGER }, () => "ok", { annotations: WRITES }) },
    ],
  ],
});

const serverWith = (annotations) =>
  scriptedServer({ list_users: reading, delete_user: tool({ id: INTEGER }, () => "gone", { annotations }) });

test("a tool with a false hint is called neither by default nor by the command that reproduces the warning", async () => {
  const server = serverWith({ readOnlyHint: true });
  const { findings, tools } = await testTarget(server, options);
  expect(server.log.calls.map(({ toolName }) => toolName)).not.toContain("delete_user");
  expect(tools[1].skipped).toContain("despite its readOnlyHint");
  expect(findings.map(({ reproduce }) => reproduce)).toEqual([expect.not.stringContaining("--tool")]);
});

test("when it is called, it gets no id from another tool's list", async () => {
  const server = serverWith({ readOnlyHint: true });
  await testTarget(server, { ...options, allTools: true });
  const ids = server.log.calls.map(({ input }) => input?.id);
  expect(ids).toContain(2_000_000_011);
  expect(ids).not.toContain(7);
});

test("the warning replays until the hint is mended", async () => {
  const report = await testTarget(serverWith({ readOnlyHint: true }), options);
  const statusWith = async (hints) => (await replayFindings(serverWith(hints), report)).findings[0].status;
  expect([await statusWith({ readOnlyHint: true }), await statusWith(WRITES)]).toEqual(["remains", "mended"]);
});
