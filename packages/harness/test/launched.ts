// A scripted server with a command line and a working folder.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { testTarget } from "../src/index.js";
import { refusal, scriptedServer, TEXT, tool } from "./scripted.js";

const QUICK = { builtinPacks: false, allTools: true };
const folders = [];

/** For `afterAll` in each file that makes folders. */
export function removeFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true });
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

export function folderWith(...files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "getting-in-")));
  folders.push(folder);
  for (const file of files) write(join(folder, file), "text");
  return folder;
}

export async function run(tools, { args = [], cwd = folderWith(), passedEnv = undefined, ...options } = {}) {
  const command = ["scripted", ...args];
  const target = {
    ...scriptedServer(tools, { command, passedEnv }),
    launch: { command: "scripted", args, cwd, env: {} },
  };
  const report = await testTarget(target, { ...QUICK, ...options });
  const resultsOf = (name) => report.results.filter(({ toolName }) => toolName === name);
  return {
    report,
    resultsOf,
    plainOf: (name) => resultsOf(name).find((result) => result.name === "valid-object").value,
    sentTo: (name) =>
      target.log.calls
        .flatMap(({ toolName, input }) => (toolName === name ? Object.values(input ?? {}) : []))
        .join("\n"),
    log: target.log,
  };
}

/** A tool with one property, which takes only `wanted`. */
export const taking = (key, wanted, { says = "No.", schema = {}, ...definition } = {}) =>
  tool(
    { [key]: { ...TEXT, ...schema } },
    (input) => (input[key] === wanted ? "done" : refusal(says)),
    definition,
  );
export const described = (description) => ({ schema: { description } });
export const giving = (reply) => tool({}, () => reply);
