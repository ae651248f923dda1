import { afterAll, describe, expect, test } from "vitest";
import { described, folderWith, giving, removeFolders, run, taking } from "./launched.js";
import { INTEGER, refusal, SECRET, TEXT, tool, WRITES } from "./scripted.js";

afterAll(removeFolders);

test("the search ends after 40 calls", async () => {
  const property = { ...TEXT, description: "e.g. k1, k2, k3, k4, k5" };
  const properties = Object.fromEntries([..."abcdefghijkl"].map((key) => [key, property]));
  const { log } = await run(
    { get_a: tool(properties, () => refusal("No.")) },
    { scope: { cases: ["valid-object"] } },
  );
  expect(log.calls.filter(({ input }) => /"(?:k|example-)\d"/.test(JSON.stringify(input))).length).toBe(40);
});

describe.concurrent("no tool gets", () => {
  test("a host, a secret or a hidden file", async () => {
    const cwd = folderWith(".env", "secrets.json", "server.pem", "node_modules/a/index.js");
    const says = "Available: db.example.com, https://example.com/a, 10.0.0.1, localhost";
    const { sentTo } = await run(
      {
        list_projects: giving(`- ${SECRET}\n- shop.example.org\nProject token: abcdef`),
        get_a: tool({ project: TEXT, path: TEXT }, () => refusal(says)),
        get_b: taking("host", "", { says: "Available: alpha" }),
      },
      { cwd, args: ["--project-token", "hunter", "-p", "swordfish"], passedEnv: { PROJECT_URL: "intranet" } },
    );
    expect(sentTo("get_a") + sentTo("get_b")).not.toMatch(
      /example\.(?:com|org)|10\.0|localhost|secret|abcdef|hunter|swordfish|intranet|\.env|\.pem|node_modules|alpha/,
    );
  });

  test.each(["update_a", "create_a", "delete_a"])(
    "the user's data outside the sandbox, if it is %s",
    async (name) => {
      const project = { ...TEXT, description: "e.g. 'theirs-described'" };
      const { sentTo, plainOf } = await run(
        {
          list_projects: giving("- theirs-listed"),
          read_a: taking("path", "theirs.txt"),
          [name]: tool({ project, path: TEXT }, () => refusal("Available: theirs-offered"), {
            annotations: WRITES,
          }),
        },
        { cwd: folderWith("theirs.txt"), args: ["--project=theirs-passed"] },
      );
      expect(plainOf("read_a")).toEqual({ path: "theirs.txt" });
      expect(sentTo(name)).not.toMatch(/theirs[.-]/);
    },
  );

  test("a date to delete by, outside the sandbox", async () => {
    const purge = taking("period", "2024-01-15", { ...described("YYYY-MM-DD"), annotations: WRITES });
    expect((await run({ purge_a: purge })).sentTo("purge_a")).not.toMatch(/^2024-01-15$/m);
  });
});

describe.concurrent("the config's values", () => {
  test("go to optional and nested properties, unless a tool has examples", async () => {
    const nested = { type: "object", properties: { project: TEXT }, required: ["project"] };
    const { plainOf } = await run(
      {
        get_a: tool({ project: TEXT }, () => "done", { optional: ["project"] }),
        get_b: tool({ filter: nested }, () => "done"),
        get_c: tool({ project: TEXT }, () => "done"),
      },
      { values: { project: "tea" }, tools: { get_c: { examples: [{ project: "own" }] } } },
    );
    expect(["get_a", "get_b", "get_c"].map(plainOf)).toEqual([
      { project: "tea" },
      { filter: { project: "tea" } },
      { project: "own" },
    ]);
  });

  test("count as the user's own in a tool that deletes", async () => {
    const remove = tool({ name: TEXT, row: INTEGER }, () => "done", {
      optional: ["row"],
      annotations: WRITES,
    });
    expect((await run({ delete_a: remove }, { values: { row: 3 } })).plainOf("delete_a").row).toBe(3);
  });

  test("are masked under a secret's name", async () => {
    const get = tool({ api_key: TEXT }, ({ api_key }) => refusal(`Unknown: ${api_key}`));
    const { report } = await run({ get_a: get }, { values: { api_key: "open-sesame-42" } });
    expect(JSON.stringify(report)).not.toContain("open-sesame-42");
  });
});
