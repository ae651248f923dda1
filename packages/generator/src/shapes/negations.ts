import { JSON_TYPES, type JsonType, NOTHING, type Node, type Rules } from "../schema/node.js";

const OPPOSITE_BOUNDS = [
  ["minimum", "exclusiveMaximum", "number", 0],
  ["maximum", "exclusiveMinimum", "number", 0],
  ["exclusiveMinimum", "maximum", "number", 0],
  ["exclusiveMaximum", "minimum", "number", 0],
  ["minLength", "maxLength", "string", -1],
  ["maxLength", "minLength", "string", 1],
  ["minItems", "maxItems", "array", -1],
  ["maxItems", "minItems", "array", 1],
  ["minProperties", "maxProperties", "object", -1],
  ["maxProperties", "minProperties", "object", 1],
] as const;

export const UNKNOWN_KEY = "toolshapeUnknown";

export const not = (node: Node): Node => ({ rules: {}, not: node });

export function withKey(key: string, node: Node = { rules: {} }): Node {
  return { rules: { type: ["object"], required: [key] }, properties: new Map([[key, node]]) };
}

function withoutKey(key: string): Node {
  return { rules: { type: ["object"] }, properties: new Map([[key, NOTHING]]) };
}

export function withItem(index: number, node: Node = { rules: {} }): Node {
  const before = Array.from({ length: index }, (): Node => ({ rules: {} }));
  return { rules: { type: ["array"], minItems: index + 1 }, prefixItems: [...before, node] };
}

/** Schemas whose values break `node`, each in one way. Ways that no schema can spell are left out. */
export function* negationsOf(node: Node): Generator<Node> {
  const { rules } = node;
  for (const key of rules.required ?? []) yield withoutKey(key);
  for (const [key, child] of node.properties ?? []) yield withKey(key, not(child));
  for (const [keyword, opposite, type, step] of OPPOSITE_BOUNDS) {
    const bound = rules[keyword];
    if (bound !== undefined) yield { rules: { type: [type], [opposite]: bound + step } as Rules };
  }
  for (const [key, others] of Object.entries(rules.dependentRequired ?? {})) {
    for (const other of others) yield { rules: {}, allOf: [withKey(key), withoutKey(other)] };
  }
  for (const [key, child] of node.dependentSchemas ?? []) yield { ...withKey(key), not: child };
  for (const [index, child] of (node.prefixItems ?? []).entries()) yield withItem(index, not(child));
  if (node.items) yield withItem(node.prefixItems?.length ?? 0, not(node.items));
  if (node.contains) yield { rules: { type: ["array"] }, items: not(node.contains) };
  for (const rest of [node.additionalProperties, node.unevaluatedProperties]) {
    if (rest) yield withKey(UNKNOWN_KEY, not(rest));
  }
  if (node.not) yield node.not;
  for (const child of node.allOf ?? []) yield not(child);
  for (const branches of [node.anyOf, node.oneOf])
    if (branches) yield { rules: {}, allOf: branches.map(not) };
  if (node.if && node.then) yield { rules: {}, allOf: [node.if], not: node.then };
  if (node.if && node.else) yield { rules: {}, allOf: [not(node.if)], not: node.else };
  const declared = rules.type;
  if (!declared) return;
  const isOther = (type: JsonType): boolean =>
    !declared.includes(type) && !(type === "integer" && declared.includes("number"));
  yield { rules: { type: JSON_TYPES.filter(isOther) } };
}
