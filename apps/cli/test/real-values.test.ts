import { tickets } from "@toolshape/examples";
import { expect, test } from "vitest";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { errorsOf, project } from "./project.js";

const TICKETS = ["--no-builtin-packs", "--", "node", tickets.server];
const findingOf = (report, { check, toolName }) =>
  report.findings.find((finding) => finding.check === check && finding.toolName === toolName);

test("a fault behind another tool's id is found, reproduced and replayed, though ids change at each start", {
  tags: "slow",
}, async () => {
  const here = project();
  const finding = findingOf(await here.json("run", "--report", "report.json", ...TICKETS), tickets.behindId);
  expect((await here.shell(finding.reproduce)).stdout).toContain(finding.check);
  expect(
    findingOf(await here.json("run", "--tool", finding.toolName, ...TICKETS), tickets.behindId),
  ).toBeDefined();
  expect((await here.json("replay", "report.json", ...TICKETS)).findings[0]).toMatchObject({
    status: "remains",
    finding,
  });
});

test("a fault behind a known-good input is found with an example, and never-accepted says how", {
  tags: "slow",
}, async () => {
  const { toolName } = tickets.behindExample;
  const here = project();
  const unreached = findingOf(await here.json("run", ...TICKETS), { check: "never-accepted", toolName });
  expect(unreached).toMatchObject({
    evidence: "Contract not found",
    remedy: expect.stringContaining(`tools:\n  ${toolName}:\n    examples:`),
  });
  here.write("toolshape.config.json", { tools: { [toolName]: { examples: [tickets.example] } } });
  expect(findingOf(await here.json("run", ...TICKETS), tickets.behindExample)).toBeDefined();
});

test("a rare combination is found by --fuzz, shrunk to the minimum, repeated by its seed, and kept out of the baseline", async () => {
  const here = project();
  const only = ["--tool", tickets.behindCombination.toolName, "--baseline", "base.json"];
  expect(errorsOf(await here.json("run", ...only, ...TICKETS))).toEqual([]);
  const report = await here.json("run", ...only, "--fuzz", "2000", "--seed", "7", ...TICKETS);
  const finding = findingOf(report, tickets.behindCombination);
  expect(finding.input).toEqual(tickets.combination);
  expect(report.baselineDiff).toMatchObject({ added: [], removed: [] });
  const { code, stdout } = await here.shell(finding.reproduce);
  expect(code).toBe(1);
  expect(stdout).toMatch(/seed\D*7/);
});

test("tools that write get only what the run has created", { tags: "slow" }, async () => {
  const here = project({}, { EXAMPLE_AUDIT_FILE: "audit.log" });
  const report = await here.json("run", "--all-tools", "--fuzz", "50", "--seed", "1", ...TICKETS);
  const unreached = report.tools.filter(({ reach }) => reach.validAccepted === 0).map(({ name }) => name);
  expect(unreached).toEqual([tickets.behindExample.toolName]);
  expect(here.has("audit.log")).toBe(false);
});

test("what a creating tool only mentions is not taken for the run's own", { tags: "slow" }, async () => {
  const writes = "{ annotations: { readOnlyHint: false } }";
  const here = project({
    "server.mjs": bareServer(`
      tool("create_note", { body: TEXT }, () => ({ id: "new-note", folderId: "users-folder", notes: [{ id: "users-note" }] }), ${writes});
      tool("delete_note", { noteId: TEXT }, () => "gone", ${writes});
      tool("delete_folder", { folderId: TEXT }, () => "gone", ${writes});
      tool("delete_user", { id: TEXT }, () => "gone", ${writes});`),
  });
  await here.json("run", "--all-tools", "--no-builtin-packs", ...SERVER);
  const real = callsIn(here).filter((call) => /new-note|users-/.test(JSON.stringify(call)));
  expect(new Set(real.map(({ name, input }) => `${name} ${input.noteId}`))).toEqual(
    new Set(["delete_note new-note"]),
  );
});

test("a crash behind an id is confirmed on a fresh server, whose ids are new", { tags: "slow" }, async () => {
  const here = project({
    "server.mjs": bareServer(`const id = "id-" + Math.random();
      tool("list_users", {}, () => ({ users: [{ id }] }));
      tool("get_user", { userId: TEXT, depth: { type: "integer" } }, ({ userId, depth }) => {
        if (userId !== id) throw new Error("not found");
        if (depth < 0) process.exit(1);
      });`),
  });
  const { findings } = await here.json("run", "--no-builtin-packs", ...SERVER);
  expect(findings).toMatchObject([{ check: "crash", path: "/depth", input: { depth: -1 } }]);
  expect(findings[0].needsEarlierCalls).toBeUndefined();
});

test("where the plain input is turned away, the cases vary a valid one that is not", {
  tags: "slow",
}, async () => {
  const properties = { email: { type: "string" }, limit: { type: "integer" } };
  const here = project({
    "server.mjs": bareServer(`tool("find_user", {}, ({ email, limit = 1 }) => {
      if (typeof email !== "string" || !Number.isInteger(limit)) throw new Error("give an email");
      return "-".repeat(Math.min(limit, 5));
    }, { inputSchema: { type: "object", properties: ${JSON.stringify(properties)} } });`),
  });
  const { findings, results } = await here.json("run", "--no-builtin-packs", ...SERVER);
  expect(findings).toMatchObject([
    { check: "internal-error", path: "/limit", cases: expect.arrayContaining(["boundary-limit-negative"]) },
  ]);
  expect(results.map(({ name }) => name)).not.toContain("valid-example-1");
});

test("values travel along a chain of tools, also through one that accepts any id", async () => {
  const here = project({
    "server.mjs": bareServer(`
      tool("list_projects", {}, () => ({ projects: [{ id: "p-9" }] }));
      tool("list_tickets", { projectId: TEXT }, ({ projectId }) => ({ tickets: projectId === "p-9" ? [{ id: "t-9" }] : [] }));
      tool("list_comments", { ticketId: TEXT }, ({ ticketId }) => ({ comments: ticketId === "t-9" ? [{ id: "c-9" }] : [] }));
      tool("get_comment", { commentId: TEXT }, ({ commentId }) => (commentId === "c-9" ? null.body : []));`),
  });
  expect((await here.json("run", "--no-builtin-packs", ...SERVER)).findings).toMatchObject([
    { toolName: "get_comment", input: { commentId: "c-9" } },
  ]);
});
