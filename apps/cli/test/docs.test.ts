import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { builtinChecks } from "@toolshape/harness";
import { expect, onTestFinished, test } from "vitest";
import { FLAGS } from "../src/arguments/flags.js";
import { bareServer } from "./bare-server.js";
import { patched } from "./diff-block.js";
import { project, ROOT, SEARCH_SCHEMA } from "./project.js";
import { linesMissingIn } from "./sample-output.js";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
];
const textOf = (page: string) => readFileSync(join(ROOT, page), "utf8");

const SERVER = bareServer(`
  tool("get_note", { title: TEXT }, ({ title }) => title);
  tool("search_notes", { query: TEXT }, () => []);
  tool("forecast", { city: TEXT }, ({ city }) => ({ city, celsius: 3 }));`);
const SUITE = {
  schemaVersion: 1,
  id: "notes",
  name: "Notes",
  cases: [
    {
      id: "a",
      name: "A",
      operation: { type: "listTools" },
      assertions: [{ type: "toolExists", tool: "get_note" }],
    },
  ],
};

/** What the docs take their reader to have. */
const READERS_FILES = {
  "package.json": { type: "module" },
  "server.js": SERVER,
  "server.mjs": SERVER,
  "reset.mjs": "",
  "suite.json": SUITE,
  "notes.suite.json": SUITE,
  ".mcp.json": { mcpServers: { notes: { command: "node", args: ["server.js"] } } },
  "tools.js": 'export const getTime = { description: "Gives the time", execute: () => "noon" };',
  "schema.json": SEARCH_SCHEMA,
  "handler.js": `export default (input) => {
    const { query, limit = 1, ...rest } = input ?? {};
    const isValid = typeof query === "string" && /^[a-z]{1,200}$/.test(query) && Number.isInteger(limit) && limit >= 1 && limit <= 50;
    if (!isValid || Object.keys(rest).length > 0) throw new Error("bad input");
  };`,
};

function blocksOf(page: string) {
  return [...textOf(page).matchAll(/^```(\w*)(?: file=(\S+))?\n([\s\S]*?)^```$/gm)].map(
    ([, language, named, code]) => ({
      language,
      code,
      file: named ?? /^(?:\/\/|#) file: (\S+)/.exec(code)?.[1],
    }),
  );
}

// Commands that install or build are tried by .ci/check-packaging, and the benchmarks by their own tests.
const isRunHere = (line: string) => /^(?:toolshape|npx vitest) /.test(line);
const hasSomethingToRun = ({ language, code, file }) =>
  !file && (language === "js" || (language === "sh" && code.split("\n").some(isRunHere)));

async function withLiveUrl(line: string): Promise<string> {
  if (!line.includes("--url")) return line;
  const server = spawn(process.execPath, [join(ROOT, "apps/examples/dist/sdks/v1-http.js")], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  const [url] = await once(server.stdout, "data");
  return line.replace(/--url \S+/, `--url ${String(url).trim()}`);
}

test.each(PAGES.filter((page) => blocksOf(page).some(hasSomethingToRun)))(
  "the commands and snippets of %s run",
  { tags: "slow" },
  async (page) => {
    const here = project(READERS_FILES, { TOKEN: "made-up-value-123", GITHUB_STEP_SUMMARY: "summary.md" });
    mkdirSync(here.path("node_modules/.bin"), { recursive: true });
    symlinkSync(join(ROOT, "apps/cli/node_modules/@toolshape"), here.path("node_modules/@toolshape"));
    symlinkSync(join(ROOT, "node_modules/vitest"), here.path("node_modules/vitest"));
    symlinkSync(join(ROOT, "node_modules/vitest/vitest.mjs"), here.path("node_modules/.bin/vitest"));
    for (const name of ["@modelcontextprotocol", "ai", "zod"])
      symlinkSync(join(ROOT, "apps/examples/node_modules", name), here.path(`node_modules/${name}`));
    if (page === "docs/first-run.md") here.write("server.js", textOf("apps/examples/demo/server.js"));
    let printed = "";
    for (const { language, code, file } of blocksOf(page)) {
      if (page === "docs/first-run.md" && language === "text")
        expect(linesMissingIn(printed, code)).toEqual([]);
      if (file) here.write(file, language === "diff" ? patched(here.read(file), code) : code);
      else if (language === "js") here.write("snippet.mjs", code);
      const lines =
        language === "js"
          ? ["node snippet.mjs"]
          : code.split("\n").filter((line) => language === "sh" && isRunHere(line));
      for (const line of file ? [] : lines) {
        const [, exitCode = "0", shown = ""] = /# exits (\d): (.*)/.exec(line) ?? [];
        const { code: actual, stdout, stderr } = await here.shell(await withLiveUrl(line));
        expect(actual, `${line}\n${stdout}${stderr}`).toBe(Number(exitCode));
        expect(stdout).toContain(shown);
        printed = stdout;
      }
    }
  },
);

test("the workflow passes actionlint", async ({ skip }) => {
  skip(!process.env.TOOLSHAPE_ACTIONLINT, "set TOOLSHAPE_ACTIONLINT to the actionlint program");
  const { file, code } = blocksOf("docs/ci.md").find(({ file }) => file?.endsWith(".yml"));
  expect(await project({ [file]: code }).shell(`"$TOOLSHAPE_ACTIONLINT" ${file}`)).toMatchObject({
    code: 0,
    stdout: "",
  });
});

test("the reference has every flag and every check", () => {
  expect(
    Object.keys(FLAGS).filter((name) => !new RegExp(`\`--${name}[ \`]`).test(textOf("docs/cli.md"))),
  ).toEqual([]);
  expect(builtinChecks.filter(({ name }) => !textOf("docs/checks.md").includes(`| \`${name}\` |`))).toEqual(
    [],
  );
});

test("the docs count the payloads that a string gets", async () => {
  const here = project({ "server.js": SERVER });
  const { tools } = await here.json("run", "--dry-run", "--", "node", "server.js");
  const count = (pattern) => tools[0].cases.filter((name) => pattern.test(name)).length;
  expect(textOf("docs/payload-packs.md").replace(/\s+/g, " ")).toContain(
    `gets ${count(/^injection-title-(?!probe-)/)} payloads from three packs of this same format. \`run\` adds ${count(/^injection-title-probe-[^+]*$/)} probes`,
  );
});

test.each(PAGES)("the links of %s lead somewhere", (page) => {
  const broken = [
    ...textOf(page)
      .replace(/```[\s\S]*?```/g, "")
      .matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g),
  ].filter(([, path, anchor]) => {
    const target = path === "" ? page : join(dirname(page), path);
    if (!existsSync(join(ROOT, target))) return true;
    const headings =
      anchor &&
      [...textOf(target).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
        heading.toLowerCase().replaceAll(" ", "-"),
      );
    return anchor !== undefined && !headings.includes(anchor);
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
