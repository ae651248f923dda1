import { expect, test } from "vitest";
import { chooseTools } from "../src/planning/choose-tools.js";

const calledOf = (tools, options = {}) =>
  chooseTools(
    tools.map((tool) => ({ inputSchema: {}, ...tool })),
    options,
  ).flatMap(({ tool, skipped }) => (skipped ? [] : tool.name));
const named = (names: string) => names.split(" ").map((name) => ({ name }));

test("a tool that declares nothing is called only if its name clearly just reads", () => {
  const reading = "get_user listFiles search-docs read_graph get_post list_updates get_workflow_run";
  const others =
    "delete_user query fetch get_or_create_user find_and_replace search_replace mark_read shopping_list get_and_clear run list_truncate lookup_upsert find_move get_exec";
  expect(calledOf(named(`${reading} ${others}`))).toEqual(reading.split(" "));
});

test("a prefix that most tools share is no part of the name", () => {
  expect(calledOf(named("jira_get_issue jira_create_issue jira_list_boards empty_list_items"))).toEqual([
    "jira_get_issue",
    "jira_list_boards",
  ]);
});

test.each([
  [{ readOnlyHint: true }, true],
  [{ readOnlyHint: true, openWorldHint: false }, true],
  [{ title: "Get" }, true],
  [{ readOnlyHint: true, openWorldHint: true }, false],
  [{ readOnlyHint: false }, false],
  [{ readOnlyHint: "true" }, false],
  [{ destructiveHint: true }, false],
])("with the annotations %j, a get_ tool is called: %s", (annotations, isCalled) => {
  expect(calledOf([{ name: "get_a", annotations }])).toHaveLength(Number(isCalled));
});

test("--tool narrows and permits, --all-tools permits, and --skip-tool wins over both", () => {
  const tools = named("get_a put_b put_c");
  expect(calledOf(tools, { scope: { tools: ["put_b"] } })).toEqual(["put_b"]);
  expect(calledOf(tools, { allTools: true, scope: { skipTools: ["put_c"] } })).toEqual(["get_a", "put_b"]);
  expect(calledOf(tools, { scope: { tools: ["put_*"], skipTools: ["put_b"] } })).toEqual(["put_c"]);
  expect(() => calledOf(tools, { allTools: true, scope: { skipTools: ["put_x"] } })).toThrow(
    "--skip-tool put_x",
  );
});

test("a name that starts with a noun, or a description that suggests a write, keeps a tool with no hint out", () => {
  expect(calledOf(named("list_add_item list_update_item view_save search_reindex list_items"))).toEqual([
    "list_items",
  ]);
  const described = (description: string) => calledOf([{ name: "get_job", description }]).length > 0;
  const writing = [
    "Takes the next job and removes it",
    "Jobs: claim the next one",
    "Gets a job, creating it if needed",
  ];
  const reading = [
    "Gets a job and its updated fields",
    "Gets a job. Use delete_job to remove it",
    "Never modifies a job",
  ];
  expect([...writing, ...reading].filter(described)).toEqual(reading);
});

test("the reason for leaving a tool out names --sandbox first, which calls all but those of --skip-tool", () => {
  const tools = [
    ...named("put_a clear_all put_c"),
    { name: "get_b", annotations: { readOnlyHint: true, openWorldHint: true } },
  ];
  expect(chooseTools([{ name: "put_a", inputSchema: {} }], {})[0].skipped).toMatch(/--sandbox.*--all-tools/);
  expect(calledOf(tools, { sandbox: true, scope: { skipTools: ["put_c"] } })).toEqual([
    "put_a",
    "clear_all",
    "get_b",
  ]);
});

test("destructiveHint leaves a tool its place in the order", () => {
  const tool = { name: "write_file", inputSchema: {}, annotations: { destructiveHint: true } };
  expect(chooseTools([tool], {})[0].role).toBe("stores");
});
