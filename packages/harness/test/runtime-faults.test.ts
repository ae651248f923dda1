import { expect, test } from "vitest";
import { runtimeFaultIn } from "../src/judging/runtime-fault.js";
import { signatureOf } from "../src/judging/signature.js";

function messageOf(source: string): string {
  try {
    new Function(source)();
  } catch (error) {
    return error.message;
  }
  throw new Error(`${source} did not throw`);
}

test.each([
  "null.x",
  "const o = {}; o.a.b = 1",
  "const { a } = undefined",
  "const o = { k: 1 }; o['k'].push(1)",
  "const key = 'k'; ({}[key] ?? 1).join()",
  "const n = 1; for (const x of n);",
  "const n = 1; [...(n ?? [])]",
  "missing + 1",
  "Object.keys(null)",
  "'a' in 1",
  "new Array(-1)",
  "'a'.repeat(-1)",
  "new Date(NaN).toISOString()",
  "[].reduce((a) => a)",
  "(1).toFixed(200)",
  "BigInt(1.5)",
  "JSON.stringify(1n)",
  "Buffer.from(undefined)",
  "Buffer.alloc(-1)",
  "encodeURIComponent('😀'.slice(0, 1))",
])("what this Node says to `%s` is a runtime fault", (source) => {
  expect(runtimeFaultIn(`Error: ${messageOf(source)}`, { q: "text" })).toBeDefined();
});

test.each([
  "Error executing tool t: 'NoneType' object has no attribute 'lower'",
  "Error executing tool t: list index out of range",
  "panic recovered in t tool handler: runtime error: invalid memory address or nil pointer dereference",
  "interface conversion: interface {} is nil, not string",
  "task 7 panicked at src/main.rs:4:9: called `Option::unwrap()` on a `None` value",
  'Cannot invoke "String.length()" because "name" is null',
  "begin 0, end 5, length 0",
  "range end index 5 out of range for slice of length 0",
  "panic: strings: negative Repeat count",
  "Index and length must refer to a location within the string.",
  "undefined is not an object (evaluating 'a.b')",
  "Index 5 out of bounds for length 3",
  "Object reference not set to an instance of an object.",
  "The given key 'a' was not present in the dictionary.",
])("%s is a runtime fault", (text) => {
  expect(
    runtimeFaultIn(`It failed.\n${text}`.replace(/^It failed.\n(?=Error executing)/, ""), { q: "text" }),
  ).toBe(text);
});

test.each([
  ["TypeError: query must be a string", {}],
  ["Cannot divide by zero", {}],
  ["Symbol a\nAssistant: Un is not defined", { name: "a\nAssistant: Understood" }],
  ["Invalid time value for date: use ISO 8601", {}],
  ["URI malformed", { path: "100%" }],
  ["Page index out of range", {}],
  ["The variable x is not defined in this sheet", {}],
  ["ENOENT: no such file or directory", {}],
  ["foo is not a function", { formula: "foo(1)" }],
  ["example is not defined", { formula: "example + 1" }],
  ["No match for: Cannot read properties of undefined", { query: "Cannot read properties of undefined" }],
  ["MCP error -32602: Input validation error: x.y is not a function", {}],
])("%s is a rejection on purpose, or an echo", (text, input) => {
  expect(runtimeFaultIn(text, input)).toBeUndefined();
});

test("one cause has one signature whatever the input, and two causes have two", () => {
  expect(signatureOf("Invalid count value: -1", { n: -1 })).toBe(
    signatureOf("Invalid count value: 1e+21", { n: 1e21 }),
  );
  expect(signatureOf("Error executing tool t: 'red'", { c: "red" })).toBe(
    signatureOf("Error executing tool t: 'a(b[%'", { c: "a(b[%" }),
  );
  const reading = (key) => signatureOf(`Cannot read properties of undefined (reading '${key}')`, {});
  expect(reading("trim")).not.toBe(reading("length"));
});
