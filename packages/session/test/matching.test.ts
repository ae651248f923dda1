import { join } from "node:path";
import { expect, test } from "vitest";
import { open, scratchFolder, startOrigin, startServer } from "./rig.js";

const post = async (_, url, body) => (await fetch(url, { method: "POST", body })).text();

/** Records one POST for each body, each from a process of its own that is then killed. */
async function recorded(bodies) {
  let count = 0;
  const origin = await startOrigin((_, response) => response.end(`answer ${++count}`));
  const file = join(scratchFolder(), "session.json");
  const session = open("record", file);
  for (const body of bodies) {
    const server = startServer(session);
    await server.run(post, origin.url, body);
    await server.kill();
  }
  expect(session.save()).toEqual({ file, calls: bodies.length });
  origin.connections = 0;
  return { origin, replay: open("replay", file) };
}

test("the nth identical call gets the nth recording, across kills, with the origin gone", async () => {
  const { origin, replay } = await recorded(["same", "other", "same"]);
  origin.stop();
  const answers = [];
  for (const body of ["other", "same", "same", "same"]) {
    const server = startServer(replay);
    answers.push(await server.run(post, origin.url, body));
    await server.kill();
  }
  expect(answers).toEqual([
    "answer 2",
    "answer 1",
    "answer 3",
    { failed: "fetch failed", code: "ERR_TOOLSHAPE_SESSION_MISS" },
  ]);
  const url = `${origin.url}/`;
  expect(replay.misses()).toEqual([
    { method: "POST", url, message: `POST ${url} was recorded 2 times, and is now made more often.` },
  ]);
});

test("processes that run at once never share a recording", { tags: "slow" }, async () => {
  const { origin, replay } = await recorded(["a", "a", "a"]);
  const answers = await Promise.all([1, 2, 3].map(() => startServer(replay).run(post, origin.url, "a")));
  expect(answers.sort()).toEqual(["answer 1", "answer 2", "answer 3"]);
});

test("the order of JSON keys does not count, and their values do", async () => {
  const { origin, replay } = await recorded(['{"a":1,"b":2}']);
  const server = startServer(replay);
  expect(await server.run(post, origin.url, '{"a":1,"b":3,"password":"hunter2"}')).toHaveProperty("failed");
  expect(await server.run(post, origin.url, '{"b":2,"a":1}')).toBe("answer 1");
  expect(replay.misses()[0].message).toContain(
    'another body; now it has {"a":1,"b":3,"password":"[masked]"}',
  );
});

test("a miss is known though the server swallows it, and no client reaches the network", async () => {
  const { origin, replay } = await recorded([]);
  const server = startServer(replay);
  const swallow = async ({ http, require }, url) => {
    const failure = (emitter) => new Promise((resolve) => emitter.on("error", resolve));
    const { hostname, port } = new URL(url);
    await fetch(`${url}/a?api_key=hunter2`).catch(() => {});
    await failure(http.get(`${url}/b`));
    await failure(require("node:net").connect(port, hostname).end("GET / HTTP/1.0\r\n\r\n"));
    await failure(require("node:tls").connect({ port, host: hostname }));
    await failure(require("node:http2").connect(url));
    return "all is well";
  };
  expect(await server.run(swallow, origin.url)).toBe("all is well");
  await server.kill();
  expect(replay.misses().map(({ method, url }) => `${method} ${url}`)).toEqual([
    `GET ${origin.url}/a?api_key=[masked]`,
    `GET ${origin.url}/b`,
    `CONNECT ${origin.url.replace("http", "tcp")}`,
  ]);
  expect(origin.connections).toBe(0);
});

test("a worker thread's calls are replayed too", { tags: "slow" }, async () => {
  const { origin, replay } = await recorded(["a"]);
  const inWorker = async ({ require }, url) => {
    const { Worker } = require("node:worker_threads");
    const worker = new Worker(require.resolve("./worker.cjs"), { workerData: url });
    return new Promise((resolve, reject) => worker.on("message", resolve).on("error", reject));
  };
  expect(await startServer(replay).run(inWorker, origin.url)).toBe("answer 1");
  expect(origin.connections).toBe(0);
});
