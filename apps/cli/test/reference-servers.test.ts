import { readFileSync } from "node:fs";
import { join } from "node:path";
import { referenceServer } from "@toolshape/examples";
import { formatText } from "@toolshape/reporters";
import { expect, test } from "vitest";
import { errorsOf, outline, project, ROOT } from "./project.js";
import { linesMissingIn } from "./sample-output.js";

const reference = (name) => ["--", "node", referenceServer(name)];
const acceptedBy = (report, name) => report.tools.find((tool) => tool.name === name).reach.validAccepted;

test("server-filesystem gets over 100 cases and no error, and by default its files stay as they are", {
  tags: "slow",
}, async () => {
  const here = project({ "files/a.txt": "hello" });
  const before = await here.shell("ls -lAR --time-style=full-iso files");
  const report = await here.json("run", ...reference("filesystem"), here.path("files"));
  expect(report.summary.total).toBeGreaterThan(100);
  expect(report).toMatchObject({ code: 0, pass: true });
  expect(report.tools.find(({ name }) => name === "write_file").skipped).toContain("--all-tools");
  expect(await here.shell("ls -lAR --time-style=full-iso files")).toEqual(before);
});

test("server-filesystem loses edits that are sent at once, and has no other error with all its tools", {
  tags: "slow",
}, async () => {
  const here = project({ "files/a.txt": "hello" });
  const report = await here.json("run", "--all-tools", ...reference("filesystem"), here.path("files"));
  expect(outline(errorsOf(report))).toEqual(["lost-write edit_file"]);
  expect(errorsOf(report)[0].steps.flat()).toHaveLength(4);
  expect(report.findings.length).toBeLessThan(5);
  expect(here.read("files/a.txt")).toBe("hello");
});

test("with one example each, every reading tool of server-filesystem is accepted", {
  tags: "slow",
}, async () => {
  const file = { examples: [{ path: "notes/a.txt" }] };
  const folder = { examples: [{ path: "notes" }] };
  const tools = {
    read_file: file,
    read_text_file: file,
    read_media_file: file,
    get_file_info: file,
    read_multiple_files: { examples: [{ paths: ["notes/a.txt"] }] },
    list_directory: folder,
    list_directory_with_sizes: folder,
    directory_tree: folder,
    search_files: { examples: [{ path: "notes", pattern: "*.txt" }] },
  };
  const here = project({ "files/notes/a.txt": "hello", "toolshape.config.json": { tools } });
  const report = await here.json("run", ...reference("filesystem"), here.path("files"));
  expect(report.tools.filter(({ skipped, reach }) => !skipped && reach.validAccepted === 0)).toEqual([]);
  expect(outline(report.findings).filter((line) => !line.startsWith("tolerated"))).toEqual([]);
});

test("server-memory loses writes that are sent at once, has no other error, and add_observations is reached with no example", {
  tags: "slow",
}, async () => {
  const here = project();
  const report = await here.json(
    "run",
    "--all-tools",
    "--env",
    `MEMORY_FILE_PATH=${here.path("memory.jsonl")}`,
    ...reference("memory"),
  );
  expect(outline(errorsOf(report))).toEqual(["lost-write"]);
  expect(errorsOf(report)[0].steps.flat()).toHaveLength(3);
  expect(report.findings.length).toBeLessThan(5);
  expect(acceptedBy(report, "add_observations")).toBeGreaterThan(0);
});

test("server-everything has no error by default", { tags: "slow" }, async () => {
  const here = project();
  // The tool that fetches a remote URL must be out before anything is called.
  const plan = await here.json("run", "--dry-run", ...reference("everything"));
  expect(plan.tools.find(({ name }) => name === "gzip-file-as-resource").skipped).toBeDefined();
  const report = await here.json("run", ...reference("everything"));
  expect(errorsOf(report)).toEqual([]);
  expect(report.findings.length).toBeLessThan(5);
  expect(outline(report.findings)).toContain("secret-leak get-env");
});

test("the constructor fault of server-sequential-thinking is found with no configuration, as the README shows", async () => {
  const report = await project().json("run", ...reference("sequential-thinking"));
  expect(errorsOf(report).filter(({ check }) => check === "internal-error")).toMatchObject([
    { path: "/branchId", input: { branchId: "constructor", branchFromThought: 1 } },
  ]);
  const [, sample] = /```console\n.*?\n(.*?)```/s.exec(readFileSync(join(ROOT, "README.md"), "utf8"));
  expect(linesMissingIn(formatText(report), sample)).toEqual([]);
});
