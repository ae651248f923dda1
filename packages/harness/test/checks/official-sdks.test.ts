import { expect, test } from "vitest";
import { testTarget } from "../../src/index.js";
import { outline, refusal, result, scriptedServer, TEXT, testCheck, tool } from "../scripted.js";

const always = (value) => tool({}, () => result(value));
const image = (data, more) => always({ content: [{ type: "image", data, mimeType: "image/png", ...more }] });
const naming = (part) => ({ finding: { message: expect.stringContaining(part) } });

testCheck("malformed-result", {
  raises: [
    [
      "structuredContent as null",
      always({ content: [], structuredContent: null }),
      naming("structuredContent"),
    ],
    ["isError as null", always({ content: [], isError: null }), naming("/isError")],
    [
      "a priority above 1",
      image("AAAA", { annotations: { priority: 5 } }),
      naming("/content/0/annotations/priority"),
    ],
    ["a data URL as image data", image("data:image/png;base64,AAAA"), naming("/content/0/data")],
  ],
  spares: [
    ["a priority within bounds", image("AAAA", { annotations: { priority: 0.5 } })],
    ["fields that the protocol does not know", always({ content: [], isError: false, extra: null })],
  ],
});

const demanding = (text, isMissing = ({ city }) => city === undefined) =>
  tool({ city: TEXT, zip: TEXT }, (input) => (isMissing(input) ? refusal(text) : "ok"), {
    optional: ["city", "zip"],
  });

testCheck("rejected-valid", {
  raises: [
    ["an optional that is demanded", demanding("city is required"), { finding: { path: "/city" } }],
    ["the same in other words", demanding("Missing required parameter: 'city'")],
    [
      "a limit that the schema lacks",
      tool({ q: TEXT }, ({ q }) =>
        q.length > 20 ? refusal("Input validation error: Too big: expected string") : "ok",
      ),
    ],
  ],
  spares: [
    ["a choice of two", demanding("Either zip or city is required", ({ city, zip }) => !city && !zip)],
  ],
});

const findingsOf = async (script) => outline((await testTarget(scriptedServer({ get_a: script }))).findings);
const LIST = { type: "array", items: TEXT };

test("Go's zero values are one tolerated slip", async () => {
  const isList = (list) =>
    Array.isArray(list ?? []) && (list ?? []).every((item) => typeof (item ?? "") === "string");
  const run = ({ names, more }) => (isList(names) && isList(more) ? "ok" : refusal("cannot unmarshal"));
  const findings = await findingsOf(
    tool({ names: LIST, more: LIST }, run, { unchecked: true, optional: ["more"] }),
  );
  expect(findings).toEqual([expect.stringMatching(/^tolerated/)]);
});

test("a list that is not checked at all is still an error", async () => {
  const findings = await findingsOf(tool({ names: LIST }, () => "ok", { unchecked: true }));
  expect(findings).toContain("accepted-invalid get_a /names");
});

test("text that Python's SDK parses and then refuses is no finding", async () => {
  const parsed =
    "Error executing tool get_a: 1 validation error for get_aArguments\nq\n  Input should be a valid string [type=string_type, input_value=[], input_type=list]";
  const run = ({ q }) => (q === "[]" ? refusal(parsed) : "ok");
  expect(await findingsOf(tool({ q: TEXT }, run, { optional: ["q"] }))).toEqual([]);
});

test("zod's count of an emoji as two is no finding", async () => {
  const run = ({ q }) => (q.length > 10 ? refusal("Input validation error: Too big: expected string") : "ok");
  expect(await findingsOf(tool({ q: { ...TEXT, maxLength: 10 } }, run))).toEqual([]);
});
