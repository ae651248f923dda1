// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configuration files write their variables so.
import { resolve } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { serverFromConfig } from "../dist/index.js";

afterEach(() => vi.unstubAllEnvs());

const only = (entry, source = "mcp.json") =>
  serverFromConfig({ mcpServers: { notes: entry } }, undefined, source);

test("a command's variables are expanded once", () => {
  vi.stubEnv("NOTES_SET", "${NOTES_SET}$&");
  vi.stubEnv("NOTES_EMPTY", "");
  const entry = {
    command: "${NOTES_UNSET:-node}",
    args: ["${workspaceFolder}", "${env:NOTES_SET}", "${NOTES_EMPTY}", "${NOTES_EMPTY:-a:b}", "$HOME", 8],
    env: { KEY: "<${NOTES_SET:-unused}>", DEBUG: true, GONE: null },
    cwd: "server",
  };
  expect(only(entry, "project/.cursor/mcp.json")).toEqual({
    command: "node",
    args: [resolve("project"), "${NOTES_SET}$&", "", "a:b", "$HOME", "8"],
    env: { KEY: "<${NOTES_SET}$&>", DEBUG: "true" },
    cwd: resolve("project/server"),
  });
});

test.each([
  [undefined, undefined],
  ["http", "http"],
  ["streamable-http", "http"],
  ["sse", "sse"],
])("a URL of type %s has the transport %s, and a file cannot allow a remote host", (type, transport) => {
  const address = { url: "https://server.invalid/mcp", headers: { "X-Team": "a" } };
  expect(only({ ...address, type, allowRemote: true })).toEqual({ ...address, transport });
});

test("a server is chosen by name, also in VS Code's files", () => {
  const servers = { notes: { command: "a" }, mail: { command: "b" } };
  for (const config of [{ mcpServers: servers }, { servers }, { mcp: { servers } }])
    expect(serverFromConfig(config, "mail", "mcp.json")).toEqual({ command: "b" });
  expect(() => serverFromConfig({ servers }, undefined, "mcp.json")).toThrow(
    "mcp.json has several servers: notes, mail.",
  );
  expect(() => serverFromConfig({ servers }, "constructor", "mcp.json")).toThrow("It has: notes, mail.");
  expect(() => serverFromConfig({ servers }, "note", "mcp.json")).toThrow(
    expect.objectContaining({ hint: "Did you mean --server notes?" }),
  );
});

test.each([null, [], {}, { mcpServers: {} }, { mcpServers: [] }])("%j has no server", (config) => {
  expect(() => serverFromConfig(config, undefined, "mcp.json")).toThrow("mcp.json has no server");
});

test.each([
  ["node", "is not an object"],
  [{}, 'neither "command" nor "url"'],
  [{ type: "stdio", url: "http://localhost" }, 'no "command"'],
  [{ type: "ws", url: "ws://localhost" }, 'the type "ws"'],
  [{ command: "node", args: "server.js" }, "not a list"],
  [{ command: ["node"] }, "not text"],
  [{ command: "node", env: ["A=1"] }, '"env" that is not an object'],
  [{ command: "${NOTES_UNSET}" }, "NOTES_UNSET, which is not set"],
  [{ command: "${constructor}" }, "constructor, which is not set"],
  [{ command: "${input:key}" }, "only an editor"],
])("%j is refused", (entry, problem) => {
  expect(() => only(entry)).toThrow(
    expect.objectContaining({ code: "bad-config", message: expect.stringContaining(problem) }),
  );
});
