import { expect, test } from "vitest";
import { defineCheck, mergeReports, replayFindings, testTarget } from "../src/index.js";
import { outline, SECRET, scriptedServer, TEXT, tool } from "./scripted.js";

const noEmails = defineCheck({
  name: "no-emails",
  description: "A reply holds an e-mail address",
  remedy: "Leave addresses out.",
  severity: "error",
  onCall: ({ reply }) =>
    reply.text.includes("@shop") ? { message: "An address came back", evidence: reply.text } : undefined,
});

const server = (reply = `ann@shop.invalid ${SECRET.slice(0, 4)}`) =>
  scriptedServer({ get_a: tool({ q: TEXT }, ({ q }) => (q.length > 20 ? reply : "none")) });
const QUICK = { builtinPacks: false, checks: [noEmails] };

test("a user's check gives one finding, with a shrunk input and masked evidence", async () => {
  const { findings, checks, pass } = await testTarget(server(`ann@shop.invalid ${SECRET}`), QUICK);
  expect(pass).toBe(false);
  expect(findings.find(({ check }) => check === "no-emails")).toMatchObject({
    toolName: "get_a",
    path: "/q",
    evidence: "ann@shop.invalid [masked]",
    remedy: "Leave addresses out.",
    input: { q: expect.stringMatching(/^.{21,22}$/s) },
  });
  expect(checks.at(-1)).toEqual({
    name: "no-emails",
    description: noEmails.description,
    remedy: noEmails.remedy,
  });
});

test("it can be ignored, merged and replayed", async () => {
  const ignore = [{ check: "no-emails", reason: "a directory" }];
  expect(await testTarget(server(), { ...QUICK, ignore })).toMatchObject({
    pass: true,
    ignored: [{ reason: "a directory" }],
  });
  const shard = (index) => testTarget(server(), { ...QUICK, scope: { shard: { index, count: 2 } } });
  const report = mergeReports([await shard(1), await shard(2)]);
  expect([outline(report.findings), report.checks.at(-1).name]).toEqual([
    ["no-emails get_a /q"],
    "no-emails",
  ]);

  const statusOn = async (target, options) => (await replayFindings(target, report, options)).findings[0];
  expect(await statusOn(server(), QUICK)).toMatchObject({ status: "remains" });
  expect(await statusOn(server("none"), QUICK)).toMatchObject({ status: "mended" });
  expect(await statusOn(server("none"), {})).toMatchObject({
    status: "unchecked",
    reason: expect.stringContaining("--check"),
  });
});

test("it may read the list of tools, and send a control", async () => {
  const checks = [
    {
      name: "described",
      description: "A tool has no description",
      severity: "warning",
      onServer: ({ tools }) =>
        tools.filter((each) => !each.description).map(({ name }) => ({ message: name, cause: name })),
    },
    {
      name: "steady",
      description: "The same input gives another reply",
      onCall: async ({ input, reply }, { control }) =>
        reply.status === "accepted" && (await control(input)).text !== reply.text && { message: "It varies" },
    },
  ];
  let count = 0;
  const target = scriptedServer({
    get_a: tool({}, () => ++count),
    get_b: tool({}, () => "b", { description: "B" }),
  });
  const { findings } = await testTarget(target, { checks });
  expect(findings).toMatchObject([
    { check: "steady", toolName: "get_a" },
    { check: "described", message: "get_a", severity: "warning" },
  ]);
});

test.each([
  ["throws", () => null.x, /Cannot read properties/],
  ["rejects", () => Promise.reject(new Error(`bad ${SECRET}`)), /bad \[masked\]/],
  ["returns true", () => true, /an object with a message/],
])("one that %s ends the run with its name", async (_, onCall, reason) => {
  const failure = await testTarget(server(), { checks: [{ ...noEmails, onCall }] }).catch((error) => error);
  expect(failure).toMatchObject({
    code: "bad-check",
    message: expect.stringContaining('"no-emails" failed'),
  });
  expect(failure.message).toMatch(reason);
});

test.each([
  [null, "not an object"],
  [{ ...noEmails, name: "no emails" }, "its name must be"],
  [{ ...noEmails, name: "crash" }, "built-in"],
  [{ ...noEmails, description: undefined }, "no description"],
  [{ ...noEmails, severity: "fatal" }, "severity"],
  [{ ...noEmails, onCall: undefined }, "none of onCall"],
  [{ name: "a", description: "A", oncall() {} }, 'did you mean "onCall"?'],
])("%j is no check: %s", (check, problem) => {
  expect(() => defineCheck(check, "ours.js")).toThrow(new RegExp(`in ours.js.*${problem}`));
});

test("two checks cannot share a name", async () => {
  await expect(testTarget(server(), { checks: [noEmails, noEmails] })).rejects.toThrow(
    'Two checks are named "no-emails"',
  );
});
