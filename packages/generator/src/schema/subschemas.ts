import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { hasHalfCharacter, show } from "../json.js";
import { patternOf } from "../regex/pattern.js";
import { type Node, SCHEMA_LISTS, SCHEMA_MAPS, SINGLE_SCHEMAS } from "./node.js";
import { type Complain, ignored } from "./rules.js";

const ITEM_KEYWORDS = ["items", "contains", "unevaluatedItems"];

/** Fills in the keywords of `node` that hold schemas. `child` gets each one's keys in the schema and in the input. */
export function readSubschemas(
  node: Node,
  schema: JsonObject,
  complain: Complain,
  child: (raw: Json, keys: [string, ...(string | number)[]], inputKey?: string | number) => Node,
): void {
  for (const keyword of SINGLE_SCHEMAS) {
    const raw = schema[keyword];
    if (raw !== undefined)
      node[keyword] = child(raw, [keyword], ITEM_KEYWORDS.includes(keyword) ? 0 : undefined);
  }
  for (const keyword of SCHEMA_LISTS) {
    const raws = schema[keyword];
    if (raws === undefined) continue;
    const isUnion = keyword === "anyOf" || keyword === "oneOf";
    if (!Array.isArray(raws) || (isUnion && raws.length === 0)) {
      complain(keyword, ignored(keyword, "a list of schemas", raws));
    } else if (isUnion && raws.length > CEILINGS.branches) {
      complain(keyword, `"${keyword}" has more than ${CEILINGS.branches} branches, so it was ignored.`);
    } else if (raws.length > CEILINGS.entries) {
      complain(keyword, `"${keyword}" has more than ${CEILINGS.entries} entries, so it was ignored.`);
    } else if (raws.length > 0) {
      node[keyword] = raws.map((raw, at) =>
        child(raw, [keyword, at], keyword === "prefixItems" ? at : undefined),
      );
    }
  }
  for (const keyword of SCHEMA_MAPS) {
    const raws = schema[keyword];
    if (raws === undefined) continue;
    if (!isJsonObject(raws)) {
      complain(keyword, ignored(keyword, "an object of schemas", raws));
      continue;
    }
    node[keyword] = new Map();
    for (const [key, raw] of Object.entries(raws)) {
      if (raw === undefined) continue;
      if (keyword === "patternProperties" && !patternOf(key)) {
        complain(keyword, `${show(key)} is not a regular expression, so it was ignored.`);
      } else if (keyword !== "properties" && hasHalfCharacter(key)) {
        complain(keyword, `${show(key)} holds half of a character, so it was ignored.`);
      } else node[keyword].set(key, child(raw, [keyword, key], keyword === "properties" ? key : undefined));
    }
  }
}
