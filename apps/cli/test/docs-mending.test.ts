// Runs the examples of docs/mending.md: all the faulty ones in one server, and all the mended ones in another.
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { builtinChecks } from "@toolshape/harness";
import { describe, expect, test } from "vitest";
import { sidesOf } from "./diff-block.js";
import { hasBubblewrap, project, ROOT } from "./project.js";

const PAGE = readFileSync(join(ROOT, "docs/mending.md"), "utf8");
const [, FRAME] = /```js\n(.*?)```/s.exec(PAGE);
const EXAMPLES = PAGE.split(/^## /m).flatMap((section) =>
  [...section.matchAll(/^### (\S+).*?```diff\n(.*?)```.*?```text\n(.*?)```/gms)].map(
    ([, check, diff, shown]) => ({ section: section.split("\n")[0], check, shown, ...sidesOf(diff) }),
  ),
);

const MACROS = {
  name: "macros",
  payloads: [{ name: "upper-macro", tag: "macro-injection", value: "@upper(toolshape)", proof: "TOOLSHAPE" }],
};
// The examples of `hang` and `flaky`, which would else be waited for 5 s at a time.
const SHORT_TIMEOUTS = { tools: { count_boxes: { timeout: 300 }, get_square: { timeout: 300 } } };

const inFrame = (examples: string[]) =>
  FRAME.replace("// The examples go here.", () => examples.map((code) => `{\n${code}}`).join("\n"));

const RUNS = {
  server: {
    source: inFrame,
    runArgs: ["--all-tools"],
    testArgs: ["--pack", JSON.stringify(MACROS), "--", "node", "code.js"],
  },
  sandbox: {
    source: inFrame,
    runArgs: ["--sandbox", "--phases", "cases,upstream"],
    testArgs: ["--", "node", "code.js"],
  },
  handler: { source: ([code]) => code, runArgs: ['{ "type": "object" }'], testArgs: ["code.js"] },
};
const RUN_OF_SECTION = { "Calls to other services": "sandbox", "In a handler": "handler" };

/** Without the layout, and without the counts and times that differ between runs. */
const gistOf = (text: string) =>
  text
    .replace(/\d[\d.]*/g, "0")
    .replace(/\s+/g, " ")
    .trim();

const beginningOf = ({ severity, check, toolName, path, message }) =>
  gistOf([severity === "error" ? "✗" : "!", check, toolName, path, message].join(" "));

test("every check has an example", () => {
  expect(EXAMPLES.map(({ check }) => check).sort()).toEqual(builtinChecks.map(({ name }) => name).sort());
});

describe.each(Object.entries(RUNS))(
  "the examples for a %s",
  { tags: "slow" },
  (kind, { source, runArgs, testArgs }) => {
    const examples = EXAMPLES.filter(({ section }) => (RUN_OF_SECTION[section] ?? "server") === kind);
    const testHere = test.skipIf(kind === "sandbox" && !hasBubblewrap);

    function projectOf(side: "faulty" | "mended", config = {}) {
      const here = project({
        "package.json": { type: "module" },
        "toolshape.config.json": config,
        "docs/a.txt": "b\na\n",
        "code.js": source(examples.map((example) => example[side])),
      });
      symlinkSync(join(ROOT, "apps/examples/node_modules"), here.path("node_modules"));
      return here;
    }

    /** A suite of every finding fails on the faulty code, case by case, and passes on the mended code. */
    async function expectSuiteToTell(faulty: ReturnType<typeof project>) {
      const { stdout } = await faulty.toolshape(
        "generate",
        "--suite",
        "--from",
        "report.json",
        "--fail-on",
        "warning",
      );
      const statusesIn = async (here: typeof faulty) => {
        here.write("findings.json", stdout);
        const { cases } = await here.json("test", "findings.json", ...testArgs);
        return cases.map(({ spec, assertions: [{ status, diagnostic }] }) => [
          spec.id,
          diagnostic?.message ?? status,
        ]);
      };
      const all = (status: string) => JSON.parse(stdout).cases.map(({ id }) => [id, status]);
      expect(await statusesIn(faulty)).toEqual(all("The fault is still there"));
      expect(await statusesIn(projectOf("mended"))).toEqual(all("passed"));
    }

    testHere("give the findings that the page shows, and a suite of them", { timeout: 600_000 }, async () => {
      const here = projectOf("faulty", kind === "server" ? SHORT_TIMEOUTS : {});
      const { findings } = await here.json("run", "--report", "report.json", ...runArgs, ...testArgs);
      const found = findings.map(beginningOf);
      for (const { shown } of examples) expect.soft(found).toContain(gistOf(shown));
      await expectSuiteToTell(here);
    });

    testHere("give none once they are mended", async () => {
      const { findings, tools = [] } = await projectOf("mended").json("run", ...runArgs, ...testArgs);
      expect(findings.map(beginningOf)).toEqual([]);
      expect(tools.filter(({ skipped }) => skipped)).toEqual([]);
    });
  },
);
