import { once } from "node:events";
import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { example, inExamples, listening, started } from "./servers.js";

async function expectWorking(address, identity) {
  const { target, info, call, list } = await started(address);
  expect(info).toMatchObject({ identity, noise: [] });
  expect(info.tools[0]).toMatchObject({ name: "add", annotations: { readOnlyHint: true } });
  const refused = await call("add", { a: "one" });
  expect(refused.kind === "protocol-error" || refused.value.isError).toBe(true);

  expect(await target.start()).toEqual(info);
  const sum = await call("add", { a: 2, b: 3 });
  expect(sum).toMatchObject({ kind: "returned", value: { structuredContent: { sum: 5 } } });
  expect((await list()).value.tools).toHaveLength(info.tools.length);
}

slowAfterFirst(test).each([
  ["v1-high-level", "sdk-v1", "2025-11-25"],
  ["v1-low-level", "sdk-v1-low-level", "2025-11-25"],
  ["v2-stdio", "sdk-v2", "2026-07-28"],
])("%s works over stdio", (file, name, protocolVersion) =>
  expectWorking(example(file), { name, version: "1.0.0", protocolVersion, transport: "stdio" }),
);

slowAfterFirst(test).each([
  ["v1-http", "http", "2025-11-25"],
  ["v2-http", "http", "2026-07-28"],
  ["v1-sse", "sse", "2025-11-25"],
])("%s works with no transport named, and its death is a crash", async (file, transport, protocolVersion) => {
  const { url, child } = await listening(file);
  await expectWorking({ url }, { url, transport, protocolVersion });

  const { target, call } = await started({ url, transport });
  expect(target).toMatchObject({ local: true, restartable: false });
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(await call("add", { a: 1, b: 1 })).toMatchObject({ kind: "crashed" });
  await expect(target.start()).rejects.toThrow("refused the connection");
});

test("Python's FastMCP works over stdio", { tags: "slow" }, async ({ skip }) => {
  const command = process.env.TOOLSHAPE_PYTHON;
  skip(!command, "TOOLSHAPE_PYTHON does not name a Python that has the mcp package");
  await expectWorking({ command, args: [inExamples("python/server.py")] }, { name: "python-fastmcp" });
});

test("SDK 2.x accepts the mirrored header of any text", async () => {
  const { call } = await started({ url: (await listening("v2-http")).url });
  for (const region of ["north", "", " padded ", "a\r\nb: c", "nul\0", "żółw 🐢", "=?base64?eA==?=", "a\tb"])
    expect((await call("forecast", { region })).value.content[0].text).toBe(`Sunny in ${region}`);
  for (const region of [5, 1e21, true, null])
    expect((await call("forecast", { region })).value.isError).toBe(true);
  for (const region of ["x".repeat(100_000), "\ud800", [], {}])
    expect(await call("forecast", { region })).toMatchObject({
      kind: "unanswered",
      reason: expect.stringContaining("header"),
    });
});

test("a slow server of both eras gets the newer one", { tags: "slow" }, async () => {
  const source = `
    import { serveStdio } from "@modelcontextprotocol/server/stdio";
    import { createV2Server } from "./dist/sdks/v2-tools.js";
    setTimeout(() => serveStdio(createV2Server), 1500);`;
  const address = {
    command: process.execPath,
    args: ["--input-type=module", "-e", source],
    cwd: inExamples(""),
  };
  const { info, call } = await started(address);
  expect(info.identity.protocolVersion).toBe("2026-07-28");
  expect((await call("add", { a: 1, b: 1 })).value.structuredContent).toEqual({ sum: 2 });
});

test("SDK 2.x sees its request for input declined", async () => {
  const source = `
    import { inputRequired, McpServer } from "@modelcontextprotocol/server";
    import { serveStdio } from "@modelcontextprotocol/server/stdio";
    const confirm = inputRequired.elicit({ message: "Sure?", requestedSchema: { type: "object", properties: {} } });
    const think = inputRequired.createMessage({ messages: [], maxTokens: 1 });
    serveStdio(() => {
      const server = new McpServer({ name: "asker", version: "1" });
      server.registerTool("polite", {}, ({ mcpReq: { inputResponses } }) =>
        inputResponses ? { content: [{ type: "text", text: inputResponses.confirm.action }] } : inputRequired({ inputRequests: { confirm } }));
      server.registerTool("insistent", {}, () => inputRequired({ inputRequests: { confirm } }));
      server.registerTool("sampling", {}, () => inputRequired({ inputRequests: { think } }));
      return server;
    });`;
  const address = {
    command: process.execPath,
    args: ["--input-type=module", "-e", source],
    cwd: inExamples(""),
  };
  const { call } = await started(address);
  expect((await call("polite")).value.content[0].text).toBe("decline");
  expect((await call("insistent")).kind).toBe("unanswered");
  expect((await call("sampling")).kind).toBe("unanswered");
});

test("the reference server's task-only tool is marked, and its slow one is progressing", {
  tags: "slow",
}, async () => {
  const entry = inExamples("node_modules/@modelcontextprotocol/server-everything/dist/index.js");
  const { info, call } = await started({ command: process.execPath, args: [entry, "stdio"] });
  expect(info.tools.filter((tool) => tool.uncallable).map((tool) => tool.uncallable)).toEqual([
    "it can only be called as a task",
  ]);
  const slow = await call("trigger-long-running-operation", { duration: 60, steps: 1200 }, 3000);
  expect(slow).toMatchObject({ kind: "timed-out", progressing: true });
});
