import { isJsonObject, toPointer } from "@toolshape/core";
import { hasHalfCharacter } from "../json.js";
import {
  allowsNothing,
  holdsSchemas,
  type Node,
  SCHEMA_LISTS,
  SCHEMA_MAPS,
  SINGLE_SCHEMAS,
} from "../schema/node.js";
import type { AjvSchema, Delegate } from "./ajv.js";
import { withNullFolded } from "./nullable.js";

export interface Conversion {
  formats: boolean;
  delegateTo(node: Node): Delegate;
}

const DEEPEST_INLINE = 8;
const MOST_INLINE_PROPERTIES = 64;
const IN_PLACE = new Set(["allOf", "anyOf", "oneOf", "if", "then", "else", "dependentSchemas"]);

/** Looks up the keys that a value has, where Ajv would try every key that it might have. */
function byKey(properties: Map<string, Node>, { delegateTo }: Conversion): Delegate {
  return (value, path) =>
    Object.entries(isJsonObject(value) ? value : {}).flatMap(([key, child]) => {
      const node = properties.get(key);
      return node ? delegateTo(node)(child, path + toPointer([key])) : [];
    });
}

/**
 * What Ajv compiles for `root`. Shared, deep and very wide parts are delegated, and compiled when a value
 * first reaches them, so recursion needs no `$ref` and no schema is too large for one function.
 */
export function toAjvSchema(root: Node, conversion: Conversion): { schema: AjvSchema; tracks: boolean } {
  let anyTracks = false;

  // `tracked`: an `unevaluated*` keyword above must see what this node evaluates, which a delegate hides.
  function convert(original: Node, depth: number, tracked: boolean): AjvSchema {
    if (allowsNothing(original)) return false;
    if (depth > 0 && !tracked && (original.shared || depth > DEEPEST_INLINE)) {
      return { delegate: conversion.delegateTo(original) };
    }
    const node = withNullFolded(original);
    const schema: Record<string, unknown> = { ...node.rules };
    if (!conversion.formats) delete schema.format;
    if (!holdsSchemas(node)) return schema;

    const tracks = tracked || node.unevaluatedItems !== undefined || node.unevaluatedProperties !== undefined;
    anyTracks ||= tracks;
    const inner = (keyword: string, child: Node): AjvSchema =>
      convert(child, depth + 1, tracks && IN_PLACE.has(keyword));
    for (const keyword of SINGLE_SCHEMAS) if (node[keyword]) schema[keyword] = inner(keyword, node[keyword]);
    for (const keyword of SCHEMA_LISTS) {
      if (node[keyword]) schema[keyword] = node[keyword].map((child) => inner(keyword, child));
    }
    for (const keyword of SCHEMA_MAPS) {
      const children = node[keyword];
      if (!children) continue;
      const isApart =
        keyword === "properties" &&
        (children.size > MOST_INLINE_PROPERTIES || [...children.keys()].some(hasHalfCharacter));
      if (isApart) schema.delegate = byKey(children, conversion);
      schema[keyword] = Object.fromEntries(
        [...children].map(([key, child]) => [key, isApart || inner(keyword, child)]),
      );
    }
    // Ajv passes over this one name under `properties`.
    const proto = node.properties?.get("__proto__");
    if (proto) {
      schema.patternProperties = {
        ...(schema.patternProperties as object),
        "^(?:__proto__)$": inner("properties", proto),
      };
    }
    return schema;
  }

  const schema = convert(root, 0, false);
  return { schema, tracks: anyTracks };
}
