import { describe, expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import {
  KEY,
  NODE_FAULTY,
  NODE_SOUND,
  nodeServer,
  PYTHON_FAULTY,
  PYTHON_SOUND,
  pythonServer,
} from "./api-servers.js";
import { SERVER } from "./bare-server.js";
import { hasBubblewrap, outline, project } from "./project.js";

const PYTHON = process.env.TOOLSHAPE_PYTHON;
const SANDBOX = ["--sandbox", "--env", `API_KEY=${KEY}`];
const ALONE = ["--phases", "upstream", ...SANDBOX];
const FEW_CASES = ["--no-builtin-packs", ...SANDBOX];
const FAULTS = [
  "url-injection get_user /id",
  "secret-leak get_page /url",
  "secret-leak get_quota",
  "crash get_feed",
  "hang get_job",
  "hidden-failure list_notes",
  "internal-error get_stock",
  "error-as-success get_news",
];

const withServer = (tools, client = "fetch") => project({ "server.mjs": nodeServer(client, tools) });
const standInOnly = ({ tools }) => tools.flatMap(({ name, standInOnly }) => (standInOnly ? name : []));

describe.skipIf(!hasBubblewrap)("the stand-in upstream (needs bubblewrap 0.11)", { timeout: 120_000 }, () => {
  slowAfterFirst(test).each(["fetch", "axios"])(
    "finds each fault of a server that uses %s",
    async (client) => {
      const report = await withServer(NODE_FAULTY, client).json("run", ...ALONE, ...SERVER);
      expect(outline(report.findings).sort()).toEqual(FAULTS.toSorted());
      expect(report.findings[0].upstream.request).toBe("GET https://api.invalid/v1/probeword");
      expect(JSON.stringify(report)).not.toContain(KEY);
    },
  );

  test.each(["fetch", "axios"])(
    "finds nothing in its twin with %s, and enters no tool",
    { tags: "slow" },
    async (client) => {
      const report = await withServer(NODE_SOUND, client).json("run", ...FEW_CASES, ...SERVER);
      expect(report).toMatchObject({
        code: 2,
        verdict: "inconclusive",
        findings: [],
        summary: { success: 0 },
      });
      expect(standInOnly(report)).toHaveLength(5);
    },
  );

  test.skipIf(!PYTHON)(
    "finds each fault of a Python server over HTTPS, and none in its twin (needs TOOLSHAPE_PYTHON)",
    { tags: "slow" },
    async () => {
      const here = project({
        "faulty.py": pythonServer(PYTHON_FAULTY),
        "sound.py": pythonServer(PYTHON_SOUND),
      });
      const run = (file) => here.json("run", ...ALONE, "--", PYTHON, file);
      expect(outline((await run("faulty.py")).findings).sort()).toEqual([...FAULTS, "hang get_tide"].sort());
      const sound = await run("sound.py");
      expect([sound.findings, standInOnly(sound).length]).toEqual([[], 4]);
    },
  );

  test("a shared helper's fault is one finding, which reruns, replays, merges and leaves a baseline", {
    tags: "slow",
  }, async () => {
    const tools = (onFailure) =>
      ["notes", "tasks"]
        .map(
          (name) =>
            `tool("list_${name}", {}, () => get(API + "/${name}").then((body) => body.${name})${onFailure});`,
        )
        .join("\n");
    const here = withServer(tools(".catch(() => [])"));
    const run = (...flags) => here.toolshape("run", "--sandbox", ...flags, ...SERVER);
    const { stdout } = await run("--report", "report.json", "--baseline", "base.json");
    expect(stdout).toMatch(
      /request +GET https:\/\/api.invalid\/v1\/notes\n +answer +500 Internal Server Error/,
    );
    const [finding, ...others] = JSON.parse(here.read("report.json")).findings;
    expect([finding.check, finding.sharedBy.length, others]).toEqual(["hidden-failure", 2, []]);
    expect((await here.shell(finding.reproduce)).stdout).toContain("hidden-failure");
    for (const index of [1, 2]) await run("--shard", `${index}/2`, "--report", `${index}.json`);
    const merged = await here.json("merge", "1.json", "2.json");
    expect([merged.findings[0].fingerprint, standInOnly(merged).length]).toEqual([finding.fingerprint, 2]);

    const replay = async () =>
      (await here.json("replay", "report.json", "--sandbox", ...SERVER)).findings[0].status;
    expect(await replay()).toBe("remains");
    const held = finding.sharedBy[0].fingerprint;
    expect(here.read("base.json")).toContain(held);
    here.write("server.mjs", nodeServer("fetch", `${tools("")}\ntool("get_time", {}, () => "noon");`));
    expect(await replay()).toBe("mended");
    await run("--baseline", "base.json", "--update-baseline");
    expect(here.read("base.json")).not.toContain(held);
  });

  test("nothing comes of a made-up success: not from a cache, in another tool, or by a late crash", {
    tags: "slow",
  }, async () => {
    const here = withServer(`
      let cities;
      tool("find_city", { name: TEXT }, async ({ name }) => {
        cities ??= await get(API + "/cities");
        return name.length > 7 ? cities.byName.get(name) : cities;
      }, { unchecked: true });
      tool("get_cached", { id: TEXT }, () => (cities ? cities.byName.size : "nothing yet"));
      tool("get_later", {}, async () => { const body = await get(API + "/later"); setTimeout(() => body.a.b, 5); });
      tool("get_local", {}, () => { void get(API + "/usage").catch(() => {}); return "here"; });`);
    const report = await here.json("run", ...FEW_CASES, ...SERVER);
    expect([outline(report.findings), standInOnly(report)]).toEqual([[], ["find_city", "get_later"]]);
    const entered = report.tools.flatMap(({ name, reach }) => (reach.validAccepted > 0 ? name : []));
    expect(entered).toEqual(["get_cached", "get_local"]);
  });

  test("a server that needs an answer to start gets one, and one that needs a key is told of --env", {
    tags: "slow",
  }, async () => {
    const here = withServer(`
      if (!API_KEY) process.exit(1);
      await get(API + "/login");
      tool("list_notes", {}, () => get(API + "/notes").then(({ notes }) => notes, () => []));`);
    expect((await here.toolshape("run", "--sandbox", ...SERVER)).stderr).toContain("--env NAME=made-up-key");
    expect(outline((await here.json("run", ...ALONE, ...SERVER)).findings)).toEqual([
      "hidden-failure list_notes",
    ]);
  });

  test("a client that is not caught gets a note, and the server's own service is left alone", {
    tags: "slow",
  }, async () => {
    const here = withServer(`
      const [net, http] = await Promise.all([import("node:net"), import("node:http")]);
      http.createServer((_, response) => response.end('"own"')).listen(8123, "127.0.0.1").unref();
      tool("get_own", {}, () => get("http://127.0.0.1:8123/"));
      tool("get_raw", {}, () => new Promise((_, reject) => net.connect(443, "raw.invalid").on("error", reject)));`);
    const report = await here.json("run", ...SANDBOX, ...SERVER);
    expect(report.tools[0].reach.validAccepted).toBeGreaterThan(0);
    expect(JSON.stringify(report.notes)).toContain("connects to raw.invalid:443");
  });
});
