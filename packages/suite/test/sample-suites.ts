export const call = (assertions, more) => ({
  id: "a",
  name: "A",
  operation: { type: "callTool", tool: "t", input: {} },
  assertions,
  ...more,
});
export const list = (assertions) => ({ id: "l", name: "L", operation: { type: "listTools" }, assertions });
export const suiteOf = (...cases) => ({ schemaVersion: 1, id: "s", name: "S", cases });
export const body = (schema) => ({ type: "bodyMatchesSchema", schema });
export const REJECTED = { type: "rejected" };
export const SUCCEEDS = { type: "isError", expected: false };
