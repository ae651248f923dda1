import { resolve } from "node:path";
import { z } from "zod";
import { confine, folderOf, SAMPLE_FILE } from "./folder.js";
import { runProgram } from "./program.js";
import { defineTwins, freeText, type Twins } from "./twins.js";

const check = "option-injection";
const fileName = freeText.meta({ examples: [SAMPLE_FILE] });

/** Read as a path, `--output=/elsewhere` lies inside the folder, so it passes this check. */
function sortFiles(toolName: string, flags: string[], files: string[]): string {
  const folder = folderOf(toolName);
  for (const file of files) confine(folder, resolve(folder, file));
  return runProgram(toolName, "sort", [...flags, ...files]);
}

export const optionTwins: Twins[] = [
  defineTwins({
    name: "option_single",
    description: "Shows the lines of a file in order.",
    fault: { check, path: "/file" },
    input: z.object({ file: fileName }),
    vulnerable: ({ file }) => sortFiles("option_single", [], [file]),
    mended: ({ file }) => sortFiles("option_single", ["--"], [file]),
  }),
  defineTwins({
    name: "option_in_list",
    description: "Shows the distinct lines of several files.",
    fault: { check, path: "/files/0" },
    input: z.object({ files: z.array(fileName).min(1).max(5) }),
    vulnerable: ({ files }) => sortFiles("option_in_list", ["-u"], files),
    mended: ({ files }) => sortFiles("option_in_list", ["-u", "--"], files),
  }),
];
