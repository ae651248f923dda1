import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The licence of each installed package that one of `files` belongs to.
 * @param {string[]} files
 * @returns {string}
 */
export function licencesOf(files) {
  const folders = new Set(
    files.flatMap((file) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file) ?? []),
  );
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
  });
  return notices.sort().join("\n");
}
