import { isJsonObject, type JsonObject } from "@toolshape/core";

const EXCLUSIVE_FLAGS = [
  ["exclusiveMinimum", "minimum"],
  ["exclusiveMaximum", "maximum"],
] as const;

export interface Respelled {
  schema: JsonObject;
  /** The user's spelling of each keyword that was renamed. */
  spellings: Record<string, string>;
  /** Keywords in a form that only an earlier draft has, with the last such draft. */
  dated: [keyword: string, lastDraft: number][];
}

/** One level of a schema, with the spellings of earlier drafts turned into those of 2020-12. */
export function respell(raw: JsonObject): Respelled {
  const result: Respelled = { schema: { ...raw }, spellings: {}, dated: [] };
  const { schema, spellings, dated } = result;
  for (const [flag, bound] of EXCLUSIVE_FLAGS) {
    if (typeof raw[flag] !== "boolean") continue;
    dated.push([flag, 4]);
    delete schema[flag];
    if (!raw[flag] || typeof raw[bound] !== "number") continue;
    schema[flag] = raw[bound];
    delete schema[bound];
  }
  if (Array.isArray(raw.items)) {
    dated.push(["items", 2019]);
    schema.prefixItems = raw.items;
    if (raw.additionalItems === undefined) delete schema.items;
    else schema.items = raw.additionalItems;
    Object.assign(spellings, { prefixItems: "items", items: "additionalItems" });
  }
  if (isJsonObject(raw.dependencies)) {
    for (const keyword of ["dependentRequired", "dependentSchemas"]) {
      const entries = Object.entries(raw.dependencies).filter(
        ([, dependency]) => Array.isArray(dependency) === (keyword === "dependentRequired"),
      );
      if (entries.length === 0) continue;
      schema[keyword] = { ...Object.fromEntries(entries), ...(raw[keyword] as JsonObject) };
      spellings[keyword] = "dependencies";
    }
  }
  return result;
}

/** 4, 6, 7, 2019 or 2020. */
export function draftOf(root: JsonObject): number {
  const [, draft = 2020] = /draft[-/](\d+)/.exec(typeof root.$schema === "string" ? root.$schema : "") ?? [];
  return Number(draft);
}
