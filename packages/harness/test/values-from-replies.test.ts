import { expect, test } from "vitest";
import { createKnownValues } from "../src/values/known-values.js";

function poolWith(toolName, role, structuredContent, input = {}) {
  const pool = createKnownValues([]);
  pool.add({ toolName, role, input, result: { content: [], structuredContent }, sources: [] });
  return pool;
}

test.each([
  ["list_tickets", { tickets: [{ ownerId: "u", id: "t" }] }, "get_ticket", "/ticket_id", "t"],
  ["list_tickets", { items: [{ id: "t" }] }, "get_ticket", "/id", "t"],
  ["list_tickets", { data: [{ owner: { id: "u" }, id: "t" }] }, "get_ticket_by_id", "/id", "t"],
  ["list_tickets", { ticketIds: [7] }, "get_tickets", "/ticketIds/0", 7],
  ["get_schema", { tables: ["teas"] }, "describe_table", "/tableName", "teas"],
  ["list_categories", { categories: [{ name: "green" }] }, "search", "/filter/category", "green"],
  ["list_files", { files: ["a.txt"] }, "read_file", "/path", "a.txt"],
  ["list_tickets", { tickets: [{ id: "t" }] }, "get_user", "/userId", undefined],
  ["list_hosts", { hosts: [{ name: "db.invalid" }] }, "get_host", "/name", undefined],
  ["list_pages", { pages: [{ path: "http://docs.invalid/a" }] }, "get_page", "/path", undefined],
  ["get_settings", { apiKey: "k" }, "get_usage", "/apiKey", undefined],
])("from %s giving %j, %s gets at %s the value %s", (source, reply, toolName, path, value) => {
  expect(poolWith(source, "reads", reply).valuesFor(toolName, "reads", path)[0]?.value).toBe(value);
});

test("a value that was only read never goes to a tool that writes, even once a creating tool repeats it", () => {
  const pool = poolWith("list_tickets", "reads", { tickets: [{ id: "theirs" }] });
  const create = (id) =>
    pool.add({
      toolName: "create_ticket",
      role: "creates",
      input: {},
      result: { structuredContent: { id } },
      sources: [],
    });
  create("theirs");
  expect(pool.valuesFor("delete_ticket", "deletes", "/id")).toEqual([]);
  create("ours");
  expect(pool.valuesFor("delete_ticket", "deletes", "/id").map(({ value }) => value)).toEqual(["ours"]);
});
