import { describe, expect, test } from "vitest";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { hasBubblewrap, project } from "./project.js";

/** Runs the faulty server, and leaves the suite of its findings in findings.json. */
async function withSuiteOf(faulty: string, ...runFlags: string[]) {
  const here = project({ "server.mjs": faulty, "notes/a.txt": "precious" });
  await here.toolshape("run", "--report", "report.json", ...runFlags, ...SERVER);
  const generated = await here.toolshape("generate", "--suite", "--from", "report.json");
  expect(generated.code, generated.stderr).toBe(0);
  here.write("findings.json", generated.stdout);
  const testOn = (source: string, ...flags: string[]) => {
    here.write("server.mjs", source);
    return here.json("test", "findings.json", ...flags, ...SERVER);
  };
  return { here, generated, testOn };
}

const messagesOf = ({ cases }) => cases.map(({ assertions: [{ diagnostic }] }) => diagnostic?.message);

const masking = (initial: string) =>
  bareServer(`tool("get_initial", { name: TEXT }, ({ name }) => {
    try {
      return ${initial};
    } catch {
      throw new Error("Something went wrong");
    }
  });`);
const [MASKS, MENDED] = [masking("name[0].toUpperCase()"), masking("name.slice(0, 1).toUpperCase()")];
const EMPTY_NAME = ["--case", "*empty*"];

test("a report's findings become a suite that fails until they are mended", async () => {
  const { testOn } = await withSuiteOf(MASKS, ...EMPTY_NAME);
  const failed = await testOn(MASKS);
  expect([failed.code, messagesOf(failed)]).toEqual([1, ["The fault is still there"]]);
  expect(await testOn(MENDED)).toMatchObject({ code: 0, status: "passed" });
});

test("a masked fault does not pass for mended where no preload can see it", { tags: "slow" }, async () => {
  const { here, testOn } = await withSuiteOf(MASKS, ...EMPTY_NAME);
  here.write("toolshape.config.json", { instrument: false });
  expect(messagesOf(await testOn(MASKS))).toEqual([expect.stringContaining("no preload")]);
  expect((await testOn(MENDED)).code).toBe(0);
});

test("a raw JSON value is sent as it was", { tags: "slow" }, async () => {
  const server = (guard: string) =>
    bareServer(`tool("get_ruler", { size: { type: "number" } }, ({ size }) => { ${guard} });`);
  const faulty = server("if (size === Infinity) process.exit(1);");
  const { generated, testOn } = await withSuiteOf(faulty, "--phases", "cases");
  expect(JSON.parse(generated.stdout).cases).toMatchObject([
    { operation: { finding: { literal: { text: "1e400" } } } },
  ]);
  expect(messagesOf(await testOn(faulty))).toEqual(["The fault is still there"]);
  expect((await testOn(server('if (size === Infinity) throw new Error("size must be finite");'))).code).toBe(
    0,
  );
});

test.skipIf(!hasBubblewrap)(
  "a suite from the sandbox runs there, though nobody asks",
  { tags: "slow" },
  async () => {
    const server = (ending: string) =>
      bareServer(`tool("delete_notes", { folder: TEXT }, ({ folder }) => {
      fs.rmSync("notes", { recursive: true, force: true });
      return ${ending};
    }, { annotations: { destructiveHint: true } });`);
    const faulty = server("folder[0].toUpperCase()");
    const { here, generated, testOn } = await withSuiteOf(faulty, "--sandbox", ...EMPTY_NAME);
    expect(generated.stderr).toContain("their cases will run there too");
    expect(messagesOf(await testOn(faulty))).toEqual(["The fault is still there"]);
    expect((await testOn(server("folder"))).code).toBe(0);
    expect([here.read("notes/a.txt"), callsIn(here)]).toEqual(["precious", []]);
  },
);

test.skipIf(!hasBubblewrap)(
  "a tool that only the stand-in answers is mended by getting to its request, or by a refusal",
  { tags: "slow" },
  async () => {
    const server = (start: string) =>
      bareServer(`tool("get_page", { name: TEXT }, async ({ name }) => {
      ${start}
      return (await fetch("http://pages.invalid/")).text();
    });`);
    const faulty = server("name[0].toUpperCase();");
    const { testOn } = await withSuiteOf(faulty, "--sandbox", ...EMPTY_NAME);
    expect(messagesOf(await testOn(faulty))).toEqual(["The fault is still there"]);
    for (const mend of ["", 'if (name === "") throw new Error("Give a name");'])
      expect(messagesOf(await testOn(server(mend)))).toEqual([undefined]);
    expect((await testOn(server('throw new Error("Switched off");'))).code).toBe(1);
  },
);

describe("generate --from", () => {
  const report = {
    tool: "toolshape",
    reportVersion: 1,
    policy: "lenient",
    server: {},
    results: [],
    findings: [],
  };

  test.each([
    [["--suite", "--from", "clean.json"], "has no finding that can become a case"],
    [["--from", "clean.json"], "Add --suite"],
    [["--suite", "--from", "clean.json", "--tool", "a"], "--from reads only the report"],
    [["--suite", "--from", "other.json"], "is not the report of a run"],
  ])("refuses %j", async (args, told) => {
    const ended = await project({ "clean.json": report, "other.json": {} }).toolshape("generate", ...args);
    expect(ended).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(told) });
  });
});
