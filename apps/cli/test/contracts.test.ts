import { expect, test } from "vitest";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { outline, project } from "./project.js";

const GATE = ["--baseline", "base.json", "--fail-on", "regression"];
const FEW = ["--no-builtin-packs", "--phases", "cases"];

test("lint fails for a breaking change with no call, until the baseline accepts it", async () => {
  const here = project({
    "server.mjs": bareServer('tool("get_a", { q: TEXT }, () => 1); tool("get_b", {}, () => 1);'),
  });
  const frozen = await here.toolshape("lint", ...GATE, "--frozen-baseline", ...SERVER);
  expect([frozen.code, here.has("base.json")]).toEqual([2, false]);
  expect((await here.toolshape("lint", ...GATE, ...SERVER)).code).toBe(0);

  here.write("server.mjs", bareServer('tool("get_a", { q: TEXT, page: TEXT }, () => 1);'));
  const { code, stdout } = await here.toolshape("lint", ...GATE, "--frozen-baseline", ...SERVER);
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /breaking-change +get_a +\/page\n +The property is now required\n +input +\{"q":"example"\}/,
  );
  expect(stdout).toMatch(/breaking-change +get_b\n +The tool is gone/);

  // The flag outranks a config that freezes the baseline.
  here.write("toolshape.config.json", {
    baseline: "base.json",
    frozenBaseline: true,
    failOn: ["regression"],
  });
  expect((await here.toolshape("lint", "--update-baseline", ...SERVER)).code).toBe(0);
  expect((await here.toolshape("lint", ...SERVER)).code).toBe(0);
  expect(callsIn(here)).toEqual([]);
});

test("of two faults with the same words, each is new and mended by itself", { tags: "slow" }, async () => {
  const here = project();
  const run = (faulty, ...flags) => {
    const lines = faulty.map((name) => `if (${name} === "") total += find(${name}).length;`);
    const body = `const find = () => null;\ntool("get_a", { a: TEXT, b: TEXT }, ({ a, b }) => {\nlet total = 0;\n${lines.join("\n")}\nreturn total;\n});`;
    here.write("server.mjs", bareServer(body));
    return here.json("run", ...GATE, ...FEW, ...flags, ...SERVER);
  };
  await run(["b"]);
  for (const flags of [["--no-instrument"], ["--update-baseline"]])
    expect(outline((await run(["a", "b"], ...flags)).baselineDiff.newFindings)).toEqual([
      "internal-error get_a /a",
    ]);
  expect((await run(["a", "b"], "--no-instrument")).code).toBe(0);

  const { code, baselineDiff } = await run(["b"]);
  expect([code, outline(baselineDiff.mended)]).toEqual([0, ["internal-error get_a /a"]]);
});
