/** @module-tag slow */
import { once } from "node:events";
import { createServer } from "node:https";
import { expect, onTestFinished, test } from "vitest";
import { loopbackCertificate } from "../../../packages/session/test/certificate.js";
import { KEY, nodeServer, pythonServer } from "./api-servers.js";
import { SERVER } from "./bare-server.js";
import { hasBubblewrap, outline, project } from "./project.js";

const PYTHON = process.env.TOOLSHAPE_PYTHON;
const USER = { id: "u-4711", name: "Ada" };

/** A project whose server's API is on loopback, over HTTPS. */
async function withApi(files) {
  const tls = loopbackCertificate();
  const api = createServer({ ...tls, maxHeaderSize: 2 ** 24 }, ({ url }, response) => {
    const body = { "/users": { users: [USER] }, [`/users/${USER.id}`]: USER }[url];
    response
      .writeHead(body ? 200 : 404, { "content-type": "application/json" })
      .end(JSON.stringify(body ?? {}));
  });
  await once(api.listen(0, "127.0.0.1"), "listening");
  const stop = () => void api.close().closeAllConnections();
  onTestFinished(stop);
  const variables = [
    `API=https://127.0.0.1:${api.address().port}`,
    `API_KEY=${KEY}`,
    "NODE_EXTRA_CA_CERTS=api.pem",
    "SSL_CERT_FILE=api.pem",
  ];
  return {
    here: project({ ...files, "api.pem": tls.cert }),
    env: variables.flatMap((each) => ["--env", each]),
    stop,
  };
}

const suiteOf = (...ids) => ({
  schemaVersion: 1,
  id: "users",
  name: "Users",
  cases: ids.map((id) => ({
    id,
    name: id,
    operation: { type: "callTool", tool: "get_user", input: { id } },
    assertions: [{ type: "isError", expected: id !== USER.id }],
  })),
});

test("a recording of a whole run serves a narrowed one, and gives the upstream phase its good answers", {
  timeout: 120_000,
}, async () => {
  const { here, env, stop } = await withApi({
    "server.mjs": nodeServer(
      "axios",
      `tool("list_users", {}, () => get(API + "/users").then(({ users }) => users, () => []));
      tool("get_user", { id: TEXT }, ({ id }) => get(API + "/users/" + segment(id)));`,
    ),
  });
  const run = (...flags) => here.json("run", "--no-builtin-packs", ...flags, ...env, ...SERVER);
  expect(await run("--record-session", "s.json")).toMatchObject({ code: 0, findings: [] });
  stop();
  const narrowed = await run("--session", "s.json", "--tool", "get_user");
  expect([narrowed.code, narrowed.sessionMisses]).toEqual([0, undefined]);
  for (const more of hasBubblewrap ? [[], ["--sandbox"]] : [[]]) {
    const whole = await run("--session", "s.json", ...more);
    expect([outline(whole.findings), whole.sessionMisses]).toEqual([
      ["hidden-failure list_users"],
      undefined,
    ]);
    expect(whole.tools.map(({ reach }) => reach.validAccepted > 0)).toEqual([true, true]);
  }
});

test.skipIf(!PYTHON)(
  "a Python server is recorded and replayed (needs TOOLSHAPE_PYTHON)",
  { timeout: 120_000 },
  async () => {
    const { here, env, stop } = await withApi({
      "server.py": pythonServer('async def get_user(id: str): return await get(f"{API}/users/{id}")'),
      "both.json": suiteOf(USER.id, "nobody"),
      "other.json": suiteOf(USER.id, "new"),
    });
    const run = (...words) => here.toolshape("test", ...words, ...env, "--", PYTHON, "server.py");
    expect((await run("both.json", "--record-session", "s.json")).code).toBe(0);
    stop();
    expect(JSON.parse(here.read("s.json")).calls).toMatchObject([
      { response: { status: 200, body: { json: USER } } },
      { response: { status: 404 } },
    ]);
    expect(here.read("s.json")).not.toContain(KEY);
    expect(await run("both.json", "--session", "s.json")).toMatchObject({ code: 0, stderr: "" });
    expect(await run("other.json", "--session", "s.json")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/never used 1 recording.*users\/nobody.*users\/new was not recorded/s),
    });
  },
);
