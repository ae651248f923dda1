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
