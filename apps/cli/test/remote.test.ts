// biome-ignore-all lint/suspicious/noTemplateCurlyInString: configuration files write their variables so.
import { readdirSync, statSync } from "node:fs";
import { expect, test } from "vitest";
import { CI_CLIENT, consent, protectedServer } from "../../../packages/mcp/test/authorization.js";
import {
  FAR_HOST,
  far,
  hasOpenssl,
  proxyServer,
  proxyVariables,
  selfSignedCertificate,
} from "../../../packages/mcp/test/network.js";
import { rawHttpServer, rawServer } from "../../../packages/mcp/test/servers.js";
import { finished, outline, project } from "./project.js";

const CREDENTIALS = {
  TOOLSHAPE_CLIENT_ID: CI_CLIENT.clientId,
  TOOLSHAPE_CLIENT_SECRET: CI_CLIENT.clientSecret,
};

test("tokens that are renewed part way are in no output and no file", { tags: "slow" }, async () => {
  let calls = 0;
  const { url, seen, revoke } = await protectedServer({ onCall: () => calls++ % 2 === 0 && revoke() });
  const config = { oauth: true, url, allTools: true };
  const { json, folder, path, read } = project({ "toolshape.config.json": config }, CREDENTIALS);
  const outputs = ["--html", "report.html", "--junit", "junit.xml", "--baseline", "baseline.json"];
  const report = await json("run", "--determinism", ...outputs);
  const files = readdirSync(folder, { recursive: true }).filter((name) => statSync(path(name)).isFile());
  const everything = [JSON.stringify(report), ...files.map(read)].join("\n");
  expect(outline(report.findings)).toContain("secret-leak ok");
  expect(everything).toContain("No use for [masked]");
  expect(seen.tokens.length).toBeGreaterThan(2);
  expect(seen.tokens.filter((token) => everything.includes(token.slice(0, 12)))).toEqual([]);
});

test("a person signs in by the printed link", async () => {
  const { url, seen } = await protectedServer();
  const child = project().start("lint", "--oauth", "--url", url);
  const ended = finished(child);
  const link = await new Promise((resolve) =>
    child.stderr.on("data", (text) => resolve(/http\S+/.exec(text)?.[0])),
  );
  await fetch(await consent(link));
  expect((await ended).code).toBe(0);
  expect(seen.grants).toEqual(["authorization_code with PKCE"]);
});

test.skipIf(!hasOpenssl)("HTTPS_PROXY and NODE_EXTRA_CA_CERTS lead to a server (needs openssl)", async () => {
  const [proxy, certificate] = [await proxyServer(), selfSignedCertificate()];
  const url = far(await rawHttpServer(undefined, certificate));
  const { toolshape } = project({}, { ...proxyVariables(proxy.url), NODE_EXTRA_CA_CERTS: certificate.file });
  expect(await toolshape("lint", "--allow-remote", "--url", url)).toMatchObject({ code: 0, stderr: "" });
  expect([...proxy.hosts]).toEqual([FAR_HOST]);
});

test("a server is taken from Codex's TOML", { tags: "slow" }, async () => {
  const { command, args } = rawServer("");
  const toml = `model = "any"\n[mcp_servers.raw]\ncommand = '${command}'\nargs = ${JSON.stringify(args)}\n`;
  const { json } = project({ ".codex/config.toml": toml });
  expect((await json("lint", "--mcp-config", ".codex/config.toml")).code).toBe(0);
});

test("--env gives an input of a server at a URL, and is refused where nothing uses it", async () => {
  const url = await rawHttpServer(
    ({ request, response }) => request.headers.team !== "tea" && response.writeHead(401).end(),
  );
  const { toolshape } = project({
    "mcp.json": { servers: { a: { url, headers: { Team: "${input:team-name}" } } } },
  });
  const lint = (...args) => toolshape("lint", "--mcp-config", "mcp.json", ...args);
  expect((await lint()).stderr).toContain("--env TEAM_NAME=VALUE");
  expect((await lint("--env", "TEAM_NAME=tea")).code).toBe(0);
  expect((await lint("--env", "TEAM_NAME=tea", "--env", "OTHER=1")).stderr).toContain("--env is only for");
});

test("a secret that --env puts in a URL is masked", { tags: "slow" }, async () => {
  const url = await rawHttpServer(({ response }) => response.writeHead(500).end());
  const files = { "mcp.json": { servers: { a: { url: `${url}/\${input:api-key}` } } } };
  const { toolshape } = project(files, { API_KEY: "open-sesame" });
  const { stderr } = await toolshape("lint", "--mcp-config", "mcp.json", "--env", "API_KEY");
  expect(stderr).toContain(`${url}/[masked]`);
});
