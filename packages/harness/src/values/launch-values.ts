import { isSecretKey } from "@toolshape/core";
import { serverArguments } from "../probes/named-roots.js";
import { RUNTIME_VARIABLE } from "../wording/launchers.js";
import { type FoundValue, isAddress } from "./harvest.js";
import { valueNameOf } from "./names.js";

// An argument with no name could be a key, so it must read like a word or a file's name.
const PLAIN_WORD = /^(?:[a-z][a-z_-]{1,23}|[\w./-]+\.[a-z][a-z\d]{0,7})$/;

function namedArguments(words: readonly string[]): [name: string, value: string][] {
  return words.flatMap((word, index): [string, string][] => {
    const [, name, value] = /^--([\w-]+)=(.+)/.exec(word) ?? [];
    if (name && value) return [[name, value]];
    const before = words[index - 1] ?? "";
    if (word.startsWith("-")) return [];
    if (/^--[\w-]+$/.test(before)) return [[before.slice(2), word]];
    // A short option does not say whether its value is a password.
    return !/^-\w+$/.test(before) && PLAIN_WORD.test(word) ? [[word.includes(".") ? "path" : "", word]] : [];
  });
}

/** The values in a server's own arguments and passed variables. One that had no name has an empty one. */
export function launchValues(
  command: readonly string[],
  passedEnv: Readonly<Record<string, string>>,
): FoundValue[] {
  const variables = Object.entries(passedEnv).filter(([name]) => !RUNTIME_VARIABLE.test(name));
  return [...namedArguments(serverArguments(command)), ...variables]
    .filter(([name, value]) => value !== "" && !isSecretKey(name))
    .map(([name, value]) => ({ ...valueNameOf([name], ""), value, inList: false }))
    .filter((found) => !isAddress(found));
}
