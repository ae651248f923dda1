import { createHash, randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as zlib from "node:zlib";
import { describe, expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { loopbackCertificate } from "./certificate.js";
import { fixture, recordThenReplay, scratchFolder, startOrigin } from "./rig.js";

const command = [process.execPath, fixture("server.mjs")];
const PICTURE = randomBytes(200_000);
const PACKERS = { gzip: zlib.gzipSync, deflate: zlib.deflateSync, br: zlib.brotliCompressSync };
const digest = (bytes) => createHash("sha1").update(bytes).digest("hex");

function routes(request, response, body) {
  const [, route, detail] = request.url.split("/");
  if (route === "picture") return response.end(PICTURE);
  if (route === "status") return response.writeHead(Number(detail), { "x-twice": ["a", "b"] }).end();
  if (route === "moved") return response.writeHead(Number(detail), { location: "/echo" }).end();
  if (route === "packed")
    return response.setHeader("content-encoding", detail).end(PACKERS[detail]("unpacked"));
  if (route === "reset") return request.socket.destroy();
  if (route === "cut")
    return response.writeHead(200, { "content-length": 99 }).write("half", () => request.socket.end());
  if (route === "bare") return request.socket.end("HTTP/1.0 200 OK\r\n\r\nuntil close");
  if (route === "endless") return response.write("data: first\n\n");
  if (route === "silent") return;
  response.end(`${request.method} ${route === "upload" ? body.includes("hello") : digest(body)}`);
}

// The same calls through each client, each giving [status, body in Latin-1] or "failed".
async function everyCall({ axios, got }, origin, client) {
  const send = {
    fetch: async (url, method, body) => {
      const response = await fetch(url, { method, body });
      return [response.status, await response.arrayBuffer()];
    },
    axios: async (url, method, data) => {
      const response = await axios({ url, method, data, responseType: "arraybuffer", validateStatus: null });
      return [response.status, response.data];
    },
    got: async (url, method, body) => {
      const response = await got(url, { method, body, throwHttpErrors: false, retry: { limit: 0 } });
      return [response.statusCode, response.rawBody];
    },
  }[client];
  const form = new FormData();
  form.set("note", "hello");
  form.set("file", new Blob([new Uint8Array([0, 255, 254])]), "a.bin");
  const calls = {
    get: ["/echo?q=é"],
    put: ["/echo", "PUT", "text"],
    binary: ["/echo", "PATCH", Buffer.alloc(100_000, 0xfe)],
    empty: ["/echo", "DELETE"],
    head: ["/picture", "HEAD"],
    multipart: ["/upload", "POST", form],
    picture: ["/picture"],
    noContent: ["/status/204"],
    broken: ["/status/500"],
    odd: ["/status/999"],
    seeOther: ["/moved/303", "POST", "text"],
    temporary: ["/moved/307", "POST", "text"],
    gzip: ["/packed/gzip"],
    deflate: ["/packed/deflate"],
    br: ["/packed/br"],
    bare: ["/bare"],
    reset: ["/reset"],
    cut: ["/cut"],
  };
  const results = {};
  for (const [name, [path, method = "GET", body]] of Object.entries(calls)) {
    results[name] = await send(origin + path, method, body).then(
      ([status, bytes]) => [status, Buffer.from(bytes).toString("latin1")],
      (error) => ["failed", error.name, error.cause?.code ?? error.code],
    );
  }
  return results;
}

const EXPECTED = {
  get: [200, `GET ${digest("")}`],
  put: [200, `PUT ${digest("text")}`],
  binary: [200, `PATCH ${digest(Buffer.alloc(100_000, 0xfe))}`],
  empty: [200, `DELETE ${digest("")}`],
  head: [200, ""],
  multipart: [200, "POST true"],
  picture: [200, PICTURE.toString("latin1")],
  noContent: [204, ""],
  broken: [500, ""],
  odd: [999, ""],
  seeOther: [200, `GET ${digest("")}`],
  temporary: [200, `POST ${digest("text")}`],
  gzip: [200, "unpacked"],
  deflate: [200, "unpacked"],
  br: [200, "unpacked"],
  bare: [200, "until close"],
  reset: expect.arrayContaining(["failed"]),
  cut: expect.arrayContaining(["failed"]),
};

slowAfterFirst(describe).each(["fetch", "axios", "got"])("%s", (client) => {
  test.each(["http", "https"])("gets from a replay what it got over %s", async (scheme) => {
    const tls = scheme === "https" ? loopbackCertificate() : undefined;
    const env = tls ? { NODE_EXTRA_CA_CERTS: join(scratchFolder(), "loopback.pem") } : {};
    if (tls) writeFileSync(env.NODE_EXTRA_CA_CERTS, tls.cert);
    const origin = await startOrigin(routes, tls);
    const { live, replayed, text } = await recordThenReplay(origin, everyCall, {
      // The default server starts sooner, since it loads no library.
      command: client === "fetch" ? undefined : command,
      args: [client],
      env,
    });
    expect(live).toEqual(EXPECTED);
    expect(replayed).toEqual(live);
    expect(text.match(/"text": "unpacked"/g)).toHaveLength(3);
  });
});

test("a fetched response keeps its URL, its headers and its clones", async () => {
  const { live, replayed } = await recordThenReplay(await startOrigin(routes), async (_, origin) => {
    const moved = (await fetch(new Request(`${origin}/moved/302#part`))).clone();
    const manual = await fetch(`${origin}/moved/301`, { redirect: "manual" });
    const { statusText, ok, headers } = await fetch(new URL("/status/404", origin));
    const local = await (await fetch("data:,local")).text();
    return [
      moved.url.slice(origin.length),
      moved.redirected,
      manual.headers.get("location"),
      statusText,
      ok,
      headers.get("x-twice"),
      local,
    ];
  });
  expect(live).toEqual(["/echo", true, "/echo", "Not Found", false, "a, b", "local"]);
  expect(replayed).toEqual(live);
});

slowAfterFirst(test).each(["server.cjs", "server.mjs"])("node:http works bare in %s", async (server) => {
  const { live, replayed } = await recordThenReplay(
    await startOrigin(routes),
    async ({ http }, origin) => {
      const textOf = (request) =>
        new Promise((resolve) =>
          request.on("response", async (response) => resolve(String(await response.toArray()))),
        );
      const patient = http.request(`${origin}/echo`, { method: "POST", headers: { expect: "100-continue" } });
      patient.on("continue", () => patient.write("74", "hex", () => patient.end("ext")));
      const search = (body) =>
        new http.ClientRequest(`${origin}/echo`, { headers: { "content-length": 1 } }).end(body);
      const { hostname, port } = new URL(origin);
      const requests = [
        patient,
        search("a"),
        search("b"),
        http.get({ hostname, port, path: "/echo", agent: new http.Agent() }),
      ];
      return Promise.all(requests.map(textOf));
    },
    { command: [process.execPath, fixture(server)] },
  );
  expect(live).toEqual([
    `POST ${digest("text")}`,
    `GET ${digest("a")}`,
    `GET ${digest("b")}`,
    `GET ${digest("")}`,
  ]);
  expect(replayed).toEqual(live);
});

test("a body may be streamed, or written piece by piece", { tags: "slow" }, async () => {
  const { live, replayed } = await recordThenReplay(
    await startOrigin(routes),
    async ({ axios, got, http, Readable }, origin) => {
      const url = `${origin}/echo`;
      const stream = () => Readable.from(["a", "b", "c"].map((letter) => Buffer.alloc(100_000, letter)));
      const bare = http.request(url, { method: "PUT" });
      const answer = new Promise((resolve) => bare.on("response", resolve));
      for await (const piece of stream()) await new Promise((resolve) => bare.write(piece, resolve));
      bare.end();
      return [
        String(await (await answer).toArray()),
        await (await fetch(url, { method: "PUT", body: stream(), duplex: "half" })).text(),
        (await axios.put(url, stream())).data,
        (await got.put(url, { body: stream() })).body,
      ];
    },
    { command },
  );
  const whole = ["a", "b", "c"].map((letter) => letter.repeat(100_000)).join("");
  expect(live).toEqual(Array(4).fill(`PUT ${digest(whole)}`));
  expect(replayed).toEqual(live);
});

test("a refused connection is refused again", { tags: "slow" }, async () => {
  const origin = await startOrigin(routes);
  origin.stop();
  const { live, replayed } = await recordThenReplay(
    origin,
    async ({ axios, got }, url) =>
      Promise.all(
        [fetch(`${url}/a`), axios(`${url}/b`), got(`${url}/c`, { retry: { limit: 0 } })].map((call) =>
          call.catch((error) => [error.cause?.code ?? error.code, error.message]),
        ),
      ),
    { command },
  );
  expect(live.map(([code]) => code)).toEqual(["ECONNREFUSED", "ECONNREFUSED", "ECONNREFUSED"]);
  expect(replayed).toEqual(live);
});

test("a call that got no answer times out again, and a stream gives what it gave", {
  tags: "slow",
}, async () => {
  const { live, replayed } = await recordThenReplay(
    await startOrigin(routes),
    async ({ axios, got, http }, origin) => {
      const reader = (await fetch(`${origin}/endless`)).body.getReader();
      const fetched = Buffer.from((await reader.read()).value).toString();
      await reader.cancel();
      const stream = await new Promise((resolve) => http.get(`${origin}/endless/2`, resolve));
      const streamed = String(await new Promise((resolve) => stream.once("data", resolve)));
      const timeouts = await Promise.all([
        fetch(`${origin}/silent/1`, { signal: AbortSignal.timeout(500) }).catch((error) => error.name),
        axios(`${origin}/silent/2`, { timeout: 500 }).catch((error) => error.message),
        got(`${origin}/silent/3`, { timeout: { request: 500 }, retry: { limit: 0 } }).catch(
          (error) => error.name,
        ),
        new Promise((resolve) => http.get(`${origin}/silent/4`).setTimeout(500, () => resolve("idle"))),
      ]);
      return [fetched, streamed, ...timeouts];
    },
    { command },
  );
  const event = "data: first\n\n";
  expect(live).toEqual([event, event, "TimeoutError", "timeout of 500ms exceeded", "TimeoutError", "idle"]);
  expect(replayed).toEqual(live);
});
