import { describe, expect, test } from "vitest";
import { testTarget } from "../src/index.js";
import { INTEGER, outline, refusal, result, scriptedServer, TEXT, tool, WRITES } from "./scripted.js";

const QUICK = { builtinPacks: false, allTools: true };
const PROPERTIES = { city: TEXT, days: INTEGER };

const wrongKeyOf = ({ city, days }) =>
  typeof city !== "string" ? "city" : Number.isInteger(days) ? undefined : "days";

/** Validates by hand and refuses in words. Only the city "example" is known, unless `known` says otherwise. */
const forecast = (
  { invalid, unknown, good = () => "Sunny, then rain" },
  { known = "example", ...more } = {},
) =>
  tool(
    PROPERTIES,
    (input) =>
      wrongKeyOf(input)
        ? invalid(wrongKeyOf(input))
        : input.city === known
          ? good(input)
          : unknown(input.city),
    { unchecked: true, ...more },
  );

const FRAMES = {
  "Swahili with a label": {
    invalid: (key) => `Hitilafu: ${key} si sahihi`,
    unknown: () => "Hitilafu: mji haupo",
  },
  "Chinese with a label": {
    invalid: () => "操作失败：参数类型不正确",
    unknown: () => "操作失败：找不到该城市",
  },
  "a symbol": { invalid: () => "⚠️ Entrada no válida", unknown: () => "⚠️ Ciudad desconocida" },
  "a flag in JSON": {
    invalid: (key) => ({ gelukt: false, reden: `${key} is ongeldig` }),
    unknown: () => ({ gelukt: false, reden: "stad niet gevonden" }),
    good: () => ({ gelukt: true, weer: "zon" }),
  },
  "a status nested in JSON": {
    invalid: () => ({ odpoved: { stav: "chyba", zprava: "neplatný vstup" } }),
    unknown: () => ({ odpoved: { stav: "chyba", zprava: "město není známo" } }),
    good: () => ({ odpoved: { stav: "ok", zprava: "bude slunce" } }),
  },
  "English nested in JSON": {
    invalid: (key) => ({ result: { error: { code: 400, message: `bad ${key}` } } }),
    unknown: () => ({ result: { error: { code: 404, message: "no such city" } } }),
  },
};

const accepted = ({ results }) => results.filter(({ classification }) => classification !== "safe-reject");

describe.concurrent.each(Object.entries(FRAMES))("refusals marked by %s", (_, frame) => {
  test.each([{}, { annotations: WRITES }])(
    "are one error, and count as refusals (%j)",
    async (definition) => {
      const report = await testTarget(
        scriptedServer({ get_a: forecast(frame, definition), get_b: forecast(frame, definition) }),
        QUICK,
      );
      expect(report.findings).toMatchObject([
        {
          check: "error-as-success",
          severity: "error",
          sharedBy: [{ toolName: "get_a" }, { toolName: "get_b" }],
        },
      ]);
      expect(new Set(accepted(report).map(({ value }) => value.city))).toEqual(new Set(["example"]));
    },
  );

  test("are known in a tool that lets nothing in, from its neighbour's", async () => {
    const { tools } = await testTarget(
      scriptedServer({ get_a: forecast(frame, { known: "Oslo" }), get_b: forecast(frame) }),
      QUICK,
    );
    expect(tools.map(({ reach }) => reach.validAccepted > 0)).toEqual([false, true]);
  });

  test("are no finding with isError", async () => {
    const flagged = {
      ...frame,
      invalid: (key) => refusal(frame.invalid(key)),
      unknown: () => refusal(frame.unknown()),
    };
    expect((await testTarget(scriptedServer({ get_a: forecast(flagged) }), QUICK)).findings).toEqual([]);
  });
});

test.concurrent.each([
  ["names the property", (key) => `Lütfen geçerli bir ${key} girin`],
  ["is the same for every wrong input", () => "Nem megfelelő bemenet"],
])("a refusal with no label is known if it %s", async (_, invalid) => {
  const report = await testTarget(
    scriptedServer({ get_a: forecast({ invalid, unknown: () => "Sunny" }) }),
    QUICK,
  );
  expect([
    outline(report.findings).map((line) => line.split(" ")[0]),
    report.summary["unexpected-success"],
  ]).toEqual([["error-as-success"], 0]);
});

test("where nothing works at all, the call of an unknown tool shows what a refusal looks like", async () => {
  const frame = FRAMES["Swahili with a label"];
  const target = scriptedServer(
    { get_a: forecast(frame, { known: "Oslo" }) },
    { unknownTool: (name) => `Hitilafu: ${name} haipo` },
  );
  expect(accepted(await testTarget(target, QUICK))).toEqual([]);
});

test.concurrent.each([
  ["finds nothing", ({ city }) => (city === "example" ? "Sunny, then rain" : `No forecast matches ${city}`)],
  ["gives an empty list", ({ city }) => (city === "example" ? [{ sky: "blue and clear" }] : [])],
  ["echoes under a label", ({ city }) => `Forecast: rain in ${city}`],
  ["opens with the value", ({ city }) => `${city}: rain all day`],
  [
    "names the property in its data",
    ({ city }) => ({ city, sky: city === "example" ? "blue and clear" : "not known yet" }),
  ],
])("a tool that does not validate, and %s, has accepted the input", async (_, run) => {
  const { findings } = await testTarget(
    scriptedServer({ get_a: tool({ city: TEXT }, run, { unchecked: true }) }),
    QUICK,
  );
  expect(outline(findings)).toEqual(["accepted-invalid get_a /city"]);
});

test("an invalid member that falls back on a valid one has been accepted", async () => {
  const speed = { type: "string", enum: ["express", "courier", "post"] };
  const run = ({ speed }) =>
    ({ express: "Express: next day", courier: "Courier: same day" })[`${speed}`] ?? "Post: five days";
  const { findings } = await testTarget(
    scriptedServer({ get_a: tool({ speed }, run, { unchecked: true }) }),
    QUICK,
  );
  expect(outline(findings)).toEqual(["accepted-invalid get_a /speed"]);
});

test("a failure in structured content is found behind a validator, and its values are not used", async () => {
  const error = { code: "invalid_id", message: "no known type" };
  const target = scriptedServer({
    list_users: tool({}, () => result({ content: [], structuredContent: { error, request_id: "r-1" } })),
    get_request: tool({ requestId: TEXT }, () => "ok"),
  });
  const { findings } = await testTarget(target, QUICK);
  expect(outline(findings)).toEqual(["never-accepted list_users", "error-as-success list_users"]);
  expect(JSON.stringify(target.log.calls)).not.toContain("r-1");
});

test.each([
  ["strict", "unexpected-success"],
  ["lenient", "safe-reject"],
])("under the %s policy, a handler that refuses in words gets %s", async (policy, classification) => {
  const call = async ({ input }) => ({
    kind: "returned",
    value: typeof input?.q === "string" ? "ok" : "Error: q must be text",
  });
  const handler = { kind: "handler", path: "handler.js", secrets: [], call, stop: async () => {} };
  const { results } = await testTarget(handler, {
    ...QUICK,
    policy,
    schema: tool({ q: TEXT }).definition.inputSchema,
  });
  expect(results.find(({ name }) => name === "wrong-type-q").classification).toBe(classification);
});

test.each([
  [true, "safe-reject"],
  [false, "success"],
])(
  "a result with isError: %s that is sent as the text of another is a %s",
  async (isError, classification) => {
    const get_a = tool({}, () => ({ content: [{ type: "text", text: "No remote" }], isError, took: 3 }));
    const { results } = await testTarget(scriptedServer({ get_a }), QUICK);
    expect(results[0].classification).toBe(classification);
  },
);
