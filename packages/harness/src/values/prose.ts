import { isSecretKey, type Json } from "@toolshape/core";
import { parsedJson } from "../json-walk.js";
import { textBlocksOf } from "../judging/reply.js";
import { ID_IN_PROSE, LABELLED_VALUE } from "../wording/hints.js";
import { type FoundValue, harvest, isAddress } from "./harvest.js";
import { valueNameOf } from "./names.js";
import { quotedIn } from "./stated-values.js";

const MOST_LINES = 60;
const LONGEST_LINE = 400;
const MOST_WORDS = 5;

const BULLET = /^\s*(?:[-*•]|#+|\d+[.)]|\[\w+\]|\p{Extended_Pictographic}\S?)\s+/u;
const PATH = /(?<![\w:/.])(?:\/[\w.-]*\w){2,}|(?<![\w:/.@-])[\w/-]+(?:\.[a-z][a-z\d]{0,9}){1,2}\b/g;

const bare = (text: string): string => text.replace(/^[\s*'"`]+|[\s*'"`.]+$/g, "");

/** Each value in a line, with the word that it stands under. An empty one leaves the naming to the list. */
function valuesIn(line: string): [label: string, value: string][] {
  const rest = line.replace(BULLET, "");
  const [item = ""] = rest.split(/: | [-–—] | \(|\t|, /);
  const isItem = rest !== line || !/[:.!?](?:\s|$)/.test(line);
  const [, heading = "", members = ""] = /(\w+s): (.+, .+)/.exec(rest) ?? [];
  const under = (label: string, values: string[]): [string, string][] =>
    values.map((value) => [label, value]);
  const labelled = [...rest.matchAll(LABELLED_VALUE)];
  if (labelled.some(([, label = ""]) => isSecretKey(label))) return [];
  return [
    ...under(
      "id",
      [...rest.matchAll(ID_IN_PROSE)].flatMap(([, id]) => id ?? []),
    ),
    ...labelled.flatMap(([, label = "", value = ""]) => under(label, [value])),
    ...under(heading, members.split(", ")),
    ...under("", [...(isItem ? [item] : []), ...quotedIn(rest)]),
    ...under("path", rest.match(PATH) ?? []),
  ];
}

function harvestProse(text: string, toolName: string): FoundValue[] {
  return text
    .split("\n", MOST_LINES)
    .flatMap((line) => valuesIn(line.slice(0, LONGEST_LINE)))
    .map(([label, value]) => ({ ...valueNameOf([label], toolName), value: bare(value), inList: true }))
    .filter(
      (found) => found.value !== "" && found.value.split(" ").length <= MOST_WORDS && !isAddress(found),
    );
}

/** All that might be a value in a tool's result: any short field of its JSON, and the items and fields of its prose. */
export function harvestLoosely(result: Json, toolName: string): FoundValue[] {
  const prose = textBlocksOf(result).filter((text) => typeof parsedJson(text) !== "object");
  return [
    ...harvest(result, toolName, { anyKey: true }),
    ...prose.flatMap((text) => harvestProse(text, toolName)),
  ];
}
