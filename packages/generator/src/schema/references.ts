import { isJsonObject, type Json, type JsonObject, parsePointer, toPointer } from "@toolshape/core";
import { SCHEMA_MAPS } from "./node.js";

export interface Target {
  raw: Json;
  schemaPath: string;
}

export interface References {
  /** The URI of the resource that holds `raw`, if that resource has dynamic anchors. */
  dynamicResourceOf(raw: JsonObject): string | undefined;
  /** `scope` lists the resources entered so far, and is given for a dynamic reference. Never fetches. */
  resolve(from: JsonObject, reference: string, scope?: readonly string[]): Target | undefined;
}

const ROOT_URI = "https://schema.invalid/root";
const DATA_KEYWORDS = new Set(["enum", "const", "default", "examples", "example"]);
const NAMING_KEYWORDS = new Set<string>([...SCHEMA_MAPS, "$defs", "definitions", "dependencies"]);

function split(reference: string, base: string): [uri: string, fragment: string] | undefined {
  const [, address = "", fragment = ""] = /^([^#]*)#?(.*)$/s.exec(reference) ?? [];
  if (address === "") return [base, fragment];
  return URL.canParse(address, base) ? [new URL(address, base).href, fragment] : undefined;
}

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

function follow(start: Target | undefined, pointer: string): Target | undefined {
  let raw = start?.raw;
  for (const key of parsePointer(pointer)) {
    raw = typeof raw === "object" && raw && Object.hasOwn(raw, key) ? (raw as JsonObject)[key] : undefined;
  }
  return start && raw !== undefined ? { raw, schemaPath: start.schemaPath + pointer } : undefined;
}

/** Finds the `$id`s and anchors of a schema, so that its references can be resolved. */
export function indexReferences(root: JsonObject, draft: number): References {
  const bases = new Map<Json, string>();
  const targets = new Map<string, Target>([[`${ROOT_URI}#`, { raw: root, schemaPath: "" }]]);
  const dynamic = new Map<string, Set<string>>();

  const queue: [raw: Json, schemaPath: string, base: string, holdsNames: boolean][] = [
    [root, "", ROOT_URI, false],
  ];
  for (const [raw, schemaPath, outerBase, holdsNames] of queue) {
    if (typeof raw !== "object" || raw === null || bases.has(raw)) continue;
    let base = outerBase;
    if (!holdsNames && isJsonObject(raw)) {
      const id = draft <= 4 ? raw.id : raw.$id;
      const hiddenByRef = draft <= 7 && raw !== root && raw.$ref !== undefined;
      const named = typeof id === "string" && !hiddenByRef ? split(id, base) : undefined;
      base = named?.[0] ?? base;
      const dynamicAnchor = raw.$recursiveAnchor === true ? "" : raw.$dynamicAnchor;
      for (const anchor of [named?.[1], raw.$anchor, dynamicAnchor]) {
        if (typeof anchor !== "string" || targets.has(`${base}#${anchor}`)) continue;
        targets.set(`${base}#${anchor}`, { raw, schemaPath });
      }
      if (typeof dynamicAnchor === "string")
        dynamic.set(base, (dynamic.get(base) ?? new Set()).add(dynamicAnchor));
    }
    bases.set(raw, base);
    for (const [key, child] of Object.entries(raw)) {
      if (typeof child !== "object" || (!holdsNames && DATA_KEYWORDS.has(key))) continue;
      queue.push([child, schemaPath + toPointer([key]), base, !holdsNames && NAMING_KEYWORDS.has(key)]);
    }
  }

  return {
    dynamicResourceOf(raw) {
      const base = bases.get(raw) ?? ROOT_URI;
      return dynamic.has(base) ? base : undefined;
    },
    resolve(from, reference, scope) {
      const [uri, fragment] = split(reference, bases.get(from) ?? ROOT_URI) ?? [];
      if (uri === undefined || fragment === undefined) return undefined;
      if (fragment.startsWith("/")) {
        const resource = targets.get(`${uri}#`);
        return follow(resource, decoded(fragment)) ?? follow(resource, fragment);
      }
      const declares = (resource: string): boolean => dynamic.get(resource)?.has(fragment) ?? false;
      const outermost = scope && declares(uri) && [bases.get(root) ?? ROOT_URI, ...scope].find(declares);
      return targets.get(`${outermost || uri}#${fragment}`);
    },
  };
}
