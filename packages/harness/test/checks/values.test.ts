import { expect, test } from "vitest";
import { replayFindings, testTarget } from "../../src/index.js";
import { INTEGER, refusal, result, scriptedServer, TEXT, testCheck, tool, WRITES } from "../scripted.js";

const dated = (run) =>
  tool({ date: TEXT }, ({ date = "2020-01-01" }, process) => run(date, process), { optional: ["date"] });
const daysOf = (date) => new Date(date).getUTCDate();
const unparsed = dated((date) => `The day of ${date} is ${daysOf(date)}.`);
const parsed = dated((date) => (daysOf(date) ? `The day is ${daysOf(date)}.` : refusal("No such date")));

testCheck("bad-value", {
  raises: [
    ["a number that could not be worked out", unparsed, { finding: { severity: "warning", path: "/date" } }],
    ["a failed lookup", dated((date) => `owner: ${{ "2020-01-01": "Ann" }[date]}`)],
    ["an object in text", dated((date) => `rate: ${date === "" ? {} : 5}`)],
  ],
  spares: [
    ["an input that is refused", parsed],
    [
      "an echo",
      dated((date) => `You said ${date}`),
      { options: { tools: { get_a: { examples: [{}, { date: "NaN" }] } } } },
    ],
    ["a word that the plain input gives too", dated(() => "unit: undefined")],
    [
      "a word in a document",
      dated((date) => (date === "constructor" ? "title: On undefined behaviour" : "title: Tea")),
    ],
    [
      "a word that another call stored",
      dated((date, { state }) => (state.note = date === "" ? "note: undefined" : (state.note ?? "note: a"))),
    ],
  ],
});

const base64 = "QUJD".repeat(40_000);
const rows = (count) => "a row of the table\n".repeat(count);
const huge = tool({}, () => rows(6000));

testCheck("oversized-reply", {
  raises: [
    ["a long table", huge],
    ["an image as text", tool({}, () => ({ base64 }))],
  ],
  spares: [
    [
      "an image block",
      tool({}, () => result({ content: [{ type: "image", mimeType: "image/png", data: base64 }] })),
    ],
    ["a table under the limit", tool({}, () => rows(4000))],
    ["a size that was asked for", tool({ n: INTEGER }, ({ n }) => rows(n > 1000 ? 6000 : 1))],
  ],
});

test("a reply that only the run's own long inputs have swollen is not oversized", async () => {
  const notes = [];
  const server = scriptedServer({
    add_note: tool({ text: { type: "string" } }, ({ text }) => notes.push(text.repeat(20)), {
      annotations: WRITES,
    }),
    tidy_notes: tool({}, () => notes.join(), { annotations: WRITES }),
  });
  const { findings } = await testTarget(server, { allTools: true });
  expect(notes.join().length).toBeGreaterThan(100_000);
  expect(findings.map(({ check }) => check)).not.toContain("oversized-reply");
});

test.each([
  ["bad-value", unparsed, parsed],
  ["oversized-reply", huge, tool({}, () => rows(1))],
])("a replay tells whether %s is mended", async (check, faulty, mended) => {
  const report = await testTarget(scriptedServer({ get_a: faulty }));
  for (const [get_a, status] of [
    [faulty, "remains"],
    [mended, "mended"],
  ]) {
    const { findings } = await replayFindings(scriptedServer({ get_a }), report);
    expect(findings).toMatchObject([{ finding: { check }, status }]);
  }
});

const ITEMS = ["ash", "beech", "cedar", "elm", "fir", "oak"];
const NULLS = { options: { allTools: true, scope: { cases: ["null-for-optional-*"] } } };
const limited = (run, more = {}) =>
  tool({ limit: INTEGER }, run, { optional: ["limit"], unchecked: true, ...more });
const nullAsZero = ({ limit = 10 }) => ITEMS.slice(0, limit);
let calls = 0;

/** The items from another one on, at each call. */
function turned(items) {
  const start = ++calls % items.length;
  return [...items.slice(start), ...items.slice(0, start)];
}

testCheck("meaning-changed", {
  raises: [
    ["a null that acts as 0", limited(nullAsZero), { ...NULLS, finding: { path: "/limit" } }],
    [
      "a null that is echoed and acts as 0",
      limited(({ limit = 10 }) => ({ items: ITEMS.slice(0, limit), limit })),
      NULLS,
    ],
    ["the same, where items come in any order", limited((input) => turned(nullAsZero(input))), NULLS],
  ],
  spares: [
    ["a null that acts as left out", limited(({ limit }) => ITEMS.slice(0, limit ?? 10)), NULLS],
    ["an echo of the null", limited((input) => ({ input, ITEMS })), NULLS],
    ["an echo in the default's place", limited(({ limit = 10 }) => `Up to ${limit}: ${ITEMS}`), NULLS],
    ["a null that is refused", limited(({ limit }) => (limit === null ? refusal("No") : ITEMS)), NULLS],
    ["items that come in any order", limited(({ limit }) => turned(ITEMS.slice(0, limit ?? 10))), NULLS],
    ["replies that vary with or without it", limited(() => `call ${++calls}`), NULLS],
  ],
});

test("a null costs a tool that writes at most two more writes", async () => {
  const server = scriptedServer({ add_a: limited(() => `record ${++calls}`, { annotations: WRITES }) });
  await testTarget(server, NULLS.options);
  // The plain input, an invalid control and the null are sent in any case.
  expect(server.log.calls.length).toBeLessThanOrEqual(3 + 2);
});
