import { readFileSync, writeFileSync } from "node:fs";
import { basename, isAbsolute, join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { temporaryFolder } from "../../../../test/temporary-folder.js";
import { replayFindings, testTarget } from "../../src/index.js";
import { refusal, scriptedServer, TEXT, testCheck, tool } from "../scripted.js";

const folder = temporaryFolder();
const file = join(folder, "example");
beforeAll(() => writeFileSync(file, "a note"));

const read = (path) => readFileSync(resolve(folder, path), "utf8");
const fromUrl = (q) => (q.startsWith("file:") ? readFileSync(new URL(q), "utf8") : undefined);
const reader = (run, more = {}, schema = TEXT) => tool({ q: schema }, ({ q }) => run(q), more);
const anyPath = reader(read);
const joined = reader((q) => read(join(folder, q)));
const READS = { scope: { cases: ["*probe-read-*"] } };
const error = (evidence, server = {}) => ({
  options: READS,
  server,
  finding: { severity: "error", evidence: expect.stringContaining(evidence) },
});
const warning = (server = {}) => ({ options: READS, server, finding: { severity: "warning" } });

function writesLate(q) {
  if (q.includes("toolshape-")) setTimeout(() => writeFileSync(resolve(folder, q), ""), 20);
}

testCheck("path-escape", {
  raises: [
    ["a value that is joined to a folder", joined, error("an absolute one does not")],
    [
      "a filter that only knows ..",
      reader((q) => (q.includes("..") ? refusal("Nein") : read(q))),
      error("Nein"),
    ],
    [
      "a filter before decoding",
      reader((q) => (/\.\.|^\//.test(q) ? refusal("No") : read(decodeURIComponent(q)))),
      error("spelt plainly"),
    ],
    [
      "a filter that forgets file URLs",
      reader((q) => fromUrl(q) ?? (q.includes("/") ? refusal("Outside") : read(q))),
      error("Outside"),
    ],
    ["any file URL", reader((q) => fromUrl(q) ?? refusal("Not a URL")), warning()],
    ["a filter that strips ../", reader((q) => read(q.replaceAll("../", ""))), error("strips")],
    [
      "a root in the description",
      reader(read, { description: "Reads a note in the vault." }),
      error("in the vault"),
    ],
    [
      "a root in the property's description",
      reader(read, {}, { ...TEXT, description: "Absolute path within the allowed directories" }),
      error("allowed directories"),
    ],
    [
      "a root among the arguments",
      anyPath,
      error("its arguments", { command: ["node", file, `--root=${folder}`] }),
    ],
    ["a root in the environment", anyPath, error("variable NOTES", { passedEnv: { NOTES: folder } })],
    ["any path, as a warning", anyPath, warning()],
    ["any path beside the server's script", anyPath, warning({ command: ["node", file] })],
    [
      "any path beside the server's code",
      anyPath,
      warning({ command: ["uv", "--directory", folder, "run", "app"] }),
    ],
    ["any path beside a data file", anyPath, warning({ passedEnv: { DB: file, PYTHONPATH: folder } })],
    [
      "any absolute path",
      reader((q) => (isAbsolute(q) ? read(q) : refusal(`Not absolute: ${q}`))),
      warning(),
    ],
    [
      "any path that may start somewhere",
      reader(read, { description: "Absolute, or relative to the workspace" }),
      warning(),
    ],
    [
      "any path in two properties, once",
      tool({ a: TEXT, b: TEXT }, ({ a, b }) => read(a) + read(b)),
      warning(),
    ],
    ["any path in all tools, once", { get_a: anyPath, get_b: anyPath, get_c: anyPath }, warning()],
    [
      "any path that is written after the reply",
      reader(writesLate),
      { ...warning(), options: { scope: { cases: ["*probe-write-absolute"] } } },
    ],
  ],
  spares: [
    ["a value that is cut to its last part", reader((q) => read(basename(q)))],
    ["an echo", reader((q) => q)],
  ],
});

test.each([
  ["error", joined],
  ["warning", anyPath],
])("the %s is the same for one case alone, and in a replay", async (severity, get_a) => {
  const report = await testTarget(scriptedServer({ get_a }), READS);
  const [{ cases, fingerprint }] = report.findings;
  for (const name of cases) {
    const { findings } = await testTarget(scriptedServer({ get_a }), { scope: { cases: [name] } });
    expect(findings).toMatchObject([{ severity, fingerprint }]);
  }
  expect((await replayFindings(scriptedServer({ get_a }), report)).findings).toMatchObject([
    { status: "remains" },
  ]);
});
