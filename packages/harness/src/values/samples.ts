// Files for tools to work on in the sandbox. Their names are fixed, so that a rerun or a replay finds them.

import { extname, join } from "node:path";
import type { Run } from "../engine/run.js";
import type { RunSandbox } from "../state/sandboxes.js";
import type { AwkwardFile } from "./candidate.js";
import type { DiskEntry } from "./real-files.js";
import { SAMPLE_DOCUMENTS } from "./sample-documents.js";
import { sampleRepository, WORKING_FILES } from "./sample-repository.js";

export type Surroundings = Pick<Run, "launch" | "roots">;

const FOLDER = "toolshape-samples";
const REPOSITORY = "toolshape-repository";
const MOST_ROOTS = 3;

/** By ending, a text that holds `word`. */
const TEXTS: Record<string, (word: string) => string> = {
  ".txt": (word) => `An ${word} line.\nA second line.\n`,
  ".md": (word) => `# Sample\n\nAn ${word} line.\n`,
  ".json": (word) => `{ "name": "${word}", "count": 1 }\n`,
  ".csv": (word) => `name,count\n${word},1\nother,2\n`,
  ".yaml": (word) => `name: ${word}\ncount: 1\n`,
  ".xml": (word) => `<sample><name>${word}</name></sample>\n`,
  ".html": (word) => `<!doctype html>\n<title>Sample</title>\n<p>An ${word} line.</p>\n`,
  ".js": (word) => `function sample() {\n  return "${word}";\n}\n`,
  ".py": (word) => `def sample():\n    return "${word}"\n`,
};

const ONE_PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

const AWKWARD: {
  stem: string;
  says: string;
  content: (text: (word: string) => string) => string | Uint8Array;
}[] = [
  { stem: "latin-1", says: "in Latin-1", content: (text) => Buffer.from(text("example café"), "latin1") },
  { stem: "with space", says: "with a space in its name", content: (text) => text("example") },
  {
    stem: "bom-crlf",
    says: "with a byte order mark and CRLF",
    content: (text) => `\ufeff${text("example").replaceAll("\n", "\r\n")}`,
  },
  { stem: "empty", says: "that is empty", content: () => "" },
];

const plainFiles = (): [string, string | Uint8Array][] => [
  ...Object.entries(TEXTS).map(([ending, text]): [string, string] => [
    join(FOLDER, `sample${ending}`),
    text("example"),
  ]),
  [join(FOLDER, "sample.png"), Buffer.from(ONE_PIXEL, "base64")],
];

// In a folder of their own, so that a tool that reads the samples' folder may get in with plain files only.
const awkwardPath = (stem: string, ending: string): string => join(`${FOLDER}-awkward`, stem + ending);

const documentPath = (ending: string): string => join(`${FOLDER}-documents`, `sample${ending}`);

/** The sample documents under `base` that have one of these endings. */
export function documentsUnder(base: string, endings: readonly string[]): DiskEntry[] {
  return Object.keys(SAMPLE_DOCUMENTS)
    .filter((ending) => endings.includes(ending))
    .map((ending) => ({ kind: "file", path: join(base, documentPath(ending)) }));
}

/** The folders that a server was given, and then its working folder. */
export function basesOf({ launch, roots }: Surroundings): string[] {
  return [
    ...new Set([...roots.slice(0, MOST_ROOTS).map(({ folder }) => folder), ...(launch ? [launch.cwd] : [])]),
  ];
}

/** What `plantSamples` puts under `base`, less the awkward files and the documents. */
export function samplesUnder(base: string): DiskEntry[] {
  const files = [
    ...plainFiles().map(([path]) => path),
    ...Object.keys(WORKING_FILES).map((name) => join(REPOSITORY, name)),
  ];
  return [
    { kind: "folder", path: join(base, FOLDER) },
    { kind: "repository", path: join(base, REPOSITORY) },
    ...files.map((path): DiskEntry => ({ kind: "file", path: join(base, path) })),
  ];
}

/** The awkward samples under `base` that have the ending of `file`. */
export function awkwardFilesLike(file: string, base: string): AwkwardFile[] {
  const ending = extname(file);
  return (Object.hasOwn(TEXTS, ending) ? AWKWARD : []).map(({ stem, says }) => ({
    label: stem.replace(" ", "-"),
    says,
    value: join(base, awkwardPath(stem, ending)),
  }));
}

/** Puts the samples into the sandbox, and gives the folders that now hold them. */
export async function plantSamples(sandbox: RunSandbox, surroundings: Surroundings): Promise<string[]> {
  const files = [
    ...plainFiles(),
    ...Object.entries(TEXTS).flatMap(([ending, text]) =>
      AWKWARD.map(({ stem, content }) => [awkwardPath(stem, ending), content(text)] as const),
    ),
    ...Object.entries(SAMPLE_DOCUMENTS).map(([ending, make]) => [documentPath(ending), make()] as const),
    ...Object.entries(sampleRepository()).map(
      ([path, content]) => [join(REPOSITORY, path), content] as const,
    ),
  ];
  const planted: string[] = [];
  for (const base of basesOf(surroundings)) {
    try {
      await sandbox.plant(
        files.map(([path, content]) => ({ kind: "file", path: join(base, path), content })),
      );
      planted.push(base);
    } catch {
      // A folder that cannot be written still offers its real files.
    }
  }
  return planted;
}
