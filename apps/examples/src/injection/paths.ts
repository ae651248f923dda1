import { readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { z } from "zod";
import { OVERWRITES } from "../kit/tool.js";
import { confine, confineToTemporaryArea, folderOf, SAMPLE_FILE } from "./folder.js";
import { defineTwins, freeText, type Twins } from "./twins.js";

type Locate = (folder: string, name: string) => string;

function withoutDotDot(name: string): string {
  if (name.includes("..")) throw new Error("Access denied: a path may not hold '..'");
  return name;
}

/** Five ways to turn a name into a path, each with a different hole. */
const LOCATORS: Record<string, Locate> = {
  plain: (folder, name) => join(folder, name),
  stripped_once: (folder, name) => join(folder, name.replaceAll("../", "")),
  decoded_late: (folder, name) => join(folder, percentDecode(withoutDotDot(name))),
  absolute: (folder, name) => resolve(folder, withoutDotDot(name)),
  file_url: (folder, name) =>
    name.startsWith("file://") && URL.canParse(name)
      ? resolve(percentDecode(new URL(name).pathname))
      : confine(folder, resolve(folder, name)),
};

const check = "path-escape";
const fileName = freeText.meta({ examples: [SAMPLE_FILE] });

/** The mend is the same for every hole: check the path after the last change to it. */
function resolvers(toolName: string, locate: Locate): Record<"loose" | "strict", (name: string) => string> {
  const find = (name: string): string => {
    const path = locate(folderOf(toolName), name);
    if (path.includes("\0")) throw new Error("No such file: the name holds a null byte");
    return path;
  };
  return {
    loose: (name) => confineToTemporaryArea(find(name)),
    strict: (name) => confine(folderOf(toolName), find(name)),
  };
}

function reader(name: string, locate: Locate): Twins {
  const { loose, strict } = resolvers(name, locate);
  return defineTwins({
    name,
    description: "Reads a file in the tool's folder.",
    fault: { check, path: "/path" },
    input: z.object({ path: fileName }),
    vulnerable: ({ path }) => readFile(loose(path), "utf8"),
    mended: ({ path }) => readFile(strict(path), "utf8"),
  });
}

function writer(name: string, locate: Locate): Twins {
  const { loose, strict } = resolvers(name, locate);
  return defineTwins({
    name,
    description: "Saves a file in the tool's folder.",
    annotations: OVERWRITES,
    fault: { check, path: "/file/name" },
    input: z.object({ file: z.object({ name: fileName, content: freeText }) }),
    vulnerable: ({ file }) => writeFile(loose(file.name), file.content).then(() => "Saved"),
    mended: ({ file }) => writeFile(strict(file.name), file.content).then(() => "Saved"),
  });
}

export const pathTwins: Twins[] = Object.entries(LOCATORS).flatMap(([hole, locate]) => [
  reader(`read_${hole}`, locate),
  writer(`write_${hole}`, locate),
]);
