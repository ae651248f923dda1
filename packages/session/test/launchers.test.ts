import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { fixture, open, recordThenReplay, scratchFolder, startOrigin, startServer } from "./rig.js";

const node = process.execPath;

/** A project with a Node server as a script and as a binary, and `cat` for a server that is not Node. */
function project(registry) {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "node_modules/.bin"), { recursive: true });
  const binary = `#!/usr/bin/env node\nrequire(${JSON.stringify(fixture("server.cjs"))});`;
  writeFileSync(join(cwd, "node_modules/.bin/serve"), binary, { mode: 0o755 });
  writeFileSync(join(cwd, "package.json"), JSON.stringify({ scripts: { serve: "serve", other: "cat" } }));
  const env = {
    npm_config_registry: registry,
    npm_config_cache: join(cwd, "cache"),
    npm_config_update_notifier: "false",
  };
  return { cwd, env };
}

const wrapper = (method, ...command) => [
  node,
  "-e",
  `require("child_process").${method}(process.argv[1], process.argv.slice(2), { stdio: "inherit" })`,
  ...command,
];

slowAfterFirst(test).each([
  ["npm run", ["npm", "run", "--silent", "serve"]],
  ["npx", ["npx", "--no", "serve"]],
  ["a loader", [node, "--no-warnings", "--loader", "data:text/javascript,", fixture("server.cjs")]],
  ["a wrapper", wrapper("spawn", node, fixture("server.cjs"))],
])("a server behind %s is recorded and replayed", async (_, command) => {
  const origin = await startOrigin((_, response) => response.end("ok"));
  const fetchText = async (_, url) => (await fetch(url)).text();
  const { replayed, calls } = await recordThenReplay(origin, fetchText, { command, ...project(origin.url) });
  expect([replayed, calls.length]).toEqual(["ok", 1]);
});

test("a server that a CommonJS hook compiles still starts", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "register.cjs"), 'require.extensions[".ts"] = require.extensions[".js"];');
  writeFileSync(join(cwd, "server.ts"), `require(${JSON.stringify(fixture("server.cjs"))});`);
  const session = open("record", join(cwd, "session.json"));
  const server = startServer(session, { command: [node, "-r", "./register.cjs", "server.ts"], cwd });
  expect(await server.run(async () => "up")).toBe("up");
});

test("npm's own requests are neither recorded nor blocked", { tags: "slow" }, async () => {
  let pings = 0;
  const registry = await startOrigin((request, response) => {
    if (request.url.startsWith("/-/ping")) pings++;
    response.end("{}");
  });
  const command = ["sh", "-c", "npm ping --silent && npm run --silent serve"];
  const file = join(scratchFolder(), "session.json");
  const recording = open("record", file);
  await startServer(recording, { command, ...project(registry.url) }).run(async () => {});
  const { calls } = recording.save();
  const replay = open("replay", file);
  await startServer(replay, { command, ...project(registry.url) }).run(async () => {});
  expect(replay.misses()).toEqual([]);
  expect([calls, pings]).toEqual([0, 2]);
});

slowAfterFirst(test).each([
  ["alone", ["cat"]],
  ["behind npm", ["npm", "run", "--silent", "other"]],
  ["behind a Node wrapper", wrapper("spawn", "cat")],
  ["behind a blocking Node wrapper", wrapper("execFileSync", "cat")],
  ["after a Node build step", ["sh", "-c", '"$0" -e 0 && cat', node]],
])("a server that is not Node is refused, %s", async (_, command) => {
  const session = open("record", join(scratchFolder(), "session.json"));
  const { url } = await startOrigin((_, response) => response.end());
  await startServer(session, { command, ...project(url) }).run(async () => {});
  expect(session.assertHooked).toThrow("hook did not load in the server");
});

test("the server's own NODE_OPTIONS still hold, and a temporary folder may have any name", async () => {
  const folder = join(scratchFolder(), 'a "b" & #ü%20');
  mkdirSync(folder);
  vi.stubEnv("TMPDIR", folder);
  const session = open("record", join(folder, "session.json"), { nodeOptions: '--title="my server"' });
  vi.unstubAllEnvs();
  expect(await startServer(session).run(async () => process.title)).toBe("my server");
  expect(session.assertHooked).not.toThrow();
  expect(readdirSync(folder)).toHaveLength(1);
  session.close();
  expect(readdirSync(folder)).toEqual([]);
});
