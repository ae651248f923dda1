import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { open, recordThenReplay, scratchFolder, startOrigin, startServer } from "./rig.js";

test("no secret of a request is stored, and a rotated one still matches", async () => {
  const origin = await startOrigin((_, response) => response.end("ok"));
  const as = (age) => ({
    args: [`${age}-s3cret`],
    secrets: [`${age}-s3cret/passed`],
    env: { BOT_TOKEN: `${age}-s3cret-dotenv` },
  });
  const { replayed, text, calls } = await recordThenReplay(
    origin,
    async ({ require }, url, secret) => {
      const form = new FormData();
      form.set("password", `${secret} part`);
      form.set("file", new Blob([new Uint8Array([255]), `${secret}/passed`]));
      const post = (body, headers) => fetch(url, { method: "POST", body, headers });
      const responses = await Promise.all([
        fetch(`${url}/${secret}-in-path`, {
          headers: { authorization: `Bearer ${secret}-in-path`, cookie: `id=${secret}` },
        }),
        fetch(`${url}/?q=cats&apiKey=${secret}&key=${secret}-long&X-Amz-Signature=${secret}-sig`),
        fetch(`${url}/${encodeURIComponent(`${secret}/passed`)}/bot${process.env.BOT_TOKEN}`),
        post(
          JSON.stringify({
            user: { githubToken: secret, tokenCount: 3 },
            inner: JSON.stringify({ password: secret }),
          }),
        ),
        post(JSON.stringify({ credentials: { user: "ada", code: secret }, passwords: [secret] })),
        post(new URLSearchParams({ client_secret: `${secret} x`, scope: "read" })),
        post(`<login><Password>${secret}</Password></login>`),
        post(`mutation { login(password: "${secret}") }`),
        post(require("node:zlib").gzipSync(`{"token":"${secret}"}`), { "content-encoding": "gzip" }),
        post(form),
      ]);
      return responses.map(({ status }) => status);
    },
    { record: as("old"), replay: as("new") },
  );
  expect(replayed).toEqual(Array(10).fill(200));
  const binary = calls.map(({ request }) => atob(request.body?.base64 ?? "")).join("");
  expect(binary).toContain("[masked]");
  expect(text + binary).not.toContain("s3cret");
  expect(text).toContain("q=cats&apiKey=[masked]");
  expect(text).toContain('"tokenCount": 3');
});

test("a secret that a response issues or echoes is masked, and the calls that use it still match", async () => {
  const origin = await startOrigin((request, response) => {
    if (request.url !== "/login")
      return response.end(`Seen ${request.url} from ${request.headers["x-api-key"]}`);
    const issued = "issued-s3cret-value";
    response.writeHead(200, {
      "content-encoding": "gzip",
      "set-cookie": "sid=cookie-s3cret; HttpOnly",
      "x-auth-token": "s3cret",
    });
    response.end(
      gzipSync(
        JSON.stringify({
          hint: `use ${issued}`,
          access_token: issued,
          note: `ghp_${"s3cret".repeat(6)}`,
          expires_in: 3600,
        }),
      ),
    );
  });
  const { live, replayed, text } = await recordThenReplay(origin, async (_, url) => {
    const login = await fetch(`${url}/login`);
    const { access_token, expires_in } = await login.json();
    const seen = await fetch(`${url}/files/${encodeURIComponent(access_token)}`, {
      headers: { "x-api-key": "my-s3cret" },
    });
    return [await seen.text(), expires_in, login.headers.get("set-cookie")];
  });
  expect(live).toEqual([
    "Seen /files/issued-s3cret-value from my-s3cret",
    3600,
    "sid=cookie-s3cret; HttpOnly",
  ]);
  expect(replayed).toEqual(["Seen /files/[masked] from [masked]", 3600, "sid=[masked]; HttpOnly"]);
  expect(text).not.toContain("s3cret");
});

test("a masked value that the server has from its input still matches, and nothing else does", async () => {
  const address = "0x1234abcd5678ef90";
  const origin = await startOrigin((request, response) =>
    response.end(request.url === "/" ? `{"token":"${address}"}` : "42"),
  );
  const file = join(scratchFolder(), "session.json");
  const fetchText = async (_, url) => (await fetch(url)).text();
  const recording = open("record", file);
  const live = startServer(recording);
  for (const path of ["/", `/price/${address}`]) await live.run(fetchText, origin.url + path);
  recording.save();

  const replayed = startServer(open("replay", file));
  for (const other of ["", "all", `${address}/history`, `${address}?days=7`])
    expect(await replayed.run(fetchText, `${origin.url}/price/${other}`)).toHaveProperty("failed");
  expect(await replayed.run(fetchText, `${origin.url}/price/${address}`)).toBe("42");
});

test("ordinary content replays byte for byte", async () => {
  const bodies = [
    '{ "id": 12345678901234567890, "price": 1.10, "name": "caf\\u00e9", "__proto__": {} }\r\n',
    '{"nextPageToken":"CiAKGjBpNDd2Nmp2","NextToken":"a1b2c3d4e5f6g7h8","next":"/a?page_token=a1b2c3d4e5f6g7h8"}',
    '{"token":"ETH","tokens":["wonderful","day"],"total_tokens":12345,"secret":false,"password":null,"key":"PROJECT-12345"}',
    '{"token":{"symbol":"ETH","decimals":18},"secrets":[{"name":"DEPLOY"}],"text":"Invalid token: expected a name"}',
    '{"properties":{"password":{"type":"string","description":"Yours"}}}',
    "function login(password: string) {\n  const token = lexer.next();\n}\nUse Bearer authentication.",
    '\ufeffdata: {"token":"Hello"}\n\n<a href="/?key=colour">Forgot your password?</a>',
  ];
  const origin = await startOrigin((request, response) => response.end(bodies[request.url.slice(1)]));
  const { replayed } = await recordThenReplay(
    origin,
    async (_, url, count) =>
      Promise.all(
        Array.from({ length: count }, async (_, n) =>
          Buffer.from(await (await fetch(`${url}/${n}`)).arrayBuffer()).toString(),
        ),
      ),
    { args: [bodies.length] },
  );
  expect(replayed).toEqual(bodies);
});

test("pages are told apart by their tokens, in any order", async () => {
  const origin = await startOrigin((request, response) => response.end(request.url));
  const pages = ["a1b2c3d4e5f6g7h8", "h8g7f6e5d4c3b2a1"];
  const { live, replayed } = await recordThenReplay(
    origin,
    async (_, url, ...tokens) => {
      const texts = [];
      for (const token of tokens) texts.push(await (await fetch(`${url}/?pageToken=${token}`)).text());
      return texts;
    },
    { record: { args: pages }, replay: { args: pages.toReversed() } },
  );
  expect(replayed).toEqual(live.toReversed());
});

test("long hostile text is stored as it is", { tags: "slow" }, async () => {
  const origin = await startOrigin((_, response, body) => response.end(body));
  const { replayed } = await recordThenReplay(origin, async (_, url) => {
    const bodies = [
      "a",
      "a=",
      "a=&",
      '\\"',
      "<a>",
      "://a:",
      "[",
      "ab:",
      "1",
      " ",
      "-----BEGIN PRIVATE KEY",
    ].map((unit) => unit.repeat(100_000));
    bodies.push(
      JSON.stringify(bodies),
      "[".repeat(50_000) + "]".repeat(50_000),
      "[".repeat(2000) + "]".repeat(2000),
    );
    return Promise.all(
      bodies.map(async (body) => (await (await fetch(url, { method: "POST", body })).text()) === body),
    );
  });
  expect(replayed).toEqual(Array(14).fill(true));
});
