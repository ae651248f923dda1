import { statSync } from "node:fs";
import { isAbsolute, join, relative, resolve, sep } from "node:path";
import type { RunReport, SuiteReport } from "@toolshape/core";
import type { Settings } from "../arguments/settings.js";

const SOURCE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|php|java|kt|cs|sh)$/;
const INSTALL_FOLDERS = /^(?:node_modules|(?:site|dist)-packages|\.?venv)$/;
const PRELOAD_FLAG = /^(?:-r|--require|--import|--loader)$/;
const PROJECT_FILES = ["package.json", "pyproject.toml", "go.mod", "Cargo.toml", "README.md"];

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Whether the repository is likely to hold it: it is in this folder, and no package manager put it there. */
function isInProject(path: string): boolean {
  const parts = path.split(sep);
  return !isAbsolute(path) && parts[0] !== ".." && !parts.some((part) => INSTALL_FOLDERS.test(part));
}

/** The files that `python -m notes.server` may stand for. */
function pythonModuleFiles(name: string): string[] {
  const path = join(...name.split("."));
  return [".", "src"].flatMap((root) => [join(root, `${path}.py`), join(root, path, "__main__.py")]);
}

/** The source files that a command names. Its interpreter, its preloads and its data are not among them. */
function sourcesIn(command: readonly string[]): string[] {
  return command.flatMap((word, index) => {
    const previous = command[index - 1] ?? "";
    if (previous === "-m") return pythonModuleFiles(word);
    return SOURCE.test(word) && !PRELOAD_FLAG.test(previous) ? word : [];
  });
}

function sourcesOf({ handler, server, schema, coverage }: RunReport): string[] {
  return [
    ...[(handler ?? server?.module)?.replace(/#[^#/]+$/, ""), schema].flatMap((path) => path ?? []),
    ...sourcesIn(server?.command ?? []),
    // A launcher such as `npm start` names no file, but the preload has seen which ones ran.
    ...(coverage?.files ?? []).map(({ file }) => file),
  ];
}

/** The path of the running workflow's file, from `owner/repository/.github/workflows/test.yml@refs/heads/main`. */
function workflowFile(): string | undefined {
  return process.env.GITHUB_WORKFLOW_REF?.match(/\.github\/workflows\/[^@]+/)?.[0];
}

/** The file to which SARIF attaches a result with no place of its own: what was tested, or else what set the test up. */
export function sarifArtifact(
  report: RunReport | SuiteReport,
  settings: Settings,
  suitePath?: string,
): string | undefined {
  const sources = "suite" in report ? [suitePath] : sourcesOf(report);
  const inProject = [...sources, settings.mcpConfig, settings.file, ...PROJECT_FILES, workflowFile()]
    .flatMap((path) => (path === undefined ? [] : relative(".", path)))
    .find((path) => isInProject(path) && isFile(path));
  return inProject ?? sources.flatMap((path) => (path !== undefined && isFile(path) ? resolve(path) : []))[0];
}
