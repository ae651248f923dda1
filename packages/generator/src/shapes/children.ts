import { matches } from "../regex/pattern.js";
import type { Node } from "../schema/node.js";
import { nodesOf, type Part, rulesOf, type Shape } from "./shape.js";

function ownSchemas(node: Node, key: string | number): Node[] {
  const named = typeof key === "number" ? (node.prefixItems?.[key] ?? node.items) : node.properties?.get(key);
  const found = named ? [named] : [];
  if (typeof key === "number") return found;
  for (const [source, child] of node.patternProperties ?? []) if (matches(source, key)) found.push(child);
  return found.length === 0 && node.additionalProperties ? [node.additionalProperties] : found;
}

/** The schemas that apply to a property or an item of a value of `shape`. */
export function childParts(shape: Shape, key: string | number): Part[] {
  const own: Part[] = [];
  for (const { node, trail } of shape.parts)
    for (const child of ownSchemas(node, key)) own.push({ node: child, trail });
  if (own.length > 0) return own;
  const keyword = typeof key === "number" ? "unevaluatedItems" : "unevaluatedProperties";
  const innermost = shape.parts.findLast(({ node }) => node[keyword]);
  return innermost ? [{ node: innermost.node[keyword] as Node, trail: innermost.trail }] : [];
}

export function childNodes(shape: Shape, key: string | number): Node[] {
  return childParts(shape, key).map(({ node }) => node);
}

/** The keys that an object must have, given that it has `present`, which come first. */
export function requiredKeys(shape: Shape, present: Iterable<string> = []): Set<string> {
  const keys = new Set(present);
  for (const required of rulesOf(shape, "required")) for (const key of required) keys.add(key);
  const dependencies = rulesOf(shape, "dependentRequired");
  for (const key of keys) {
    for (const needs of dependencies) {
      for (const other of (Object.hasOwn(needs, key) && needs[key]) || []) keys.add(other);
    }
  }
  return keys;
}

/** Every key that the shape mentions by name. */
export function declaredKeys(shape: Shape): string[] {
  const keys = new Set<string>();
  for (const { properties, rules } of nodesOf(shape)) {
    const dependent = rules.dependentRequired ? Object.entries(rules.dependentRequired).flat(2) : [];
    for (const list of [properties?.keys() ?? [], rules.required ?? [], dependent])
      for (const key of list) keys.add(key);
  }
  return [...keys];
}

/** How many leading items have a schema of their own. */
export function tupleLength(shape: Shape): number {
  return Math.max(0, ...shape.parts.map(({ node }) => node.prefixItems?.length ?? 0));
}
