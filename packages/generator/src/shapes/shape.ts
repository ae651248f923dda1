import type { Json } from "@toolshape/core";
import { type Bound, hasType, JSON_TYPES, type JsonType, type Node, type Rules } from "../schema/node.js";
import { brokenRules } from "../validation/broken-rules.js";
import { choicesOf, included, type Option } from "./choices.js";

/** A schema that applies to a value, and the options by which it came to. */
export interface Part {
  node: Node;
  trail: readonly Option[];
}

/** Schemas that apply to one value together, with every choice among them made. */
export interface Shape {
  parts: readonly Part[];
  /** Schemas that the value must not satisfy. */
  avoided: readonly Node[];
  types: readonly JsonType[];
  choices: readonly { options: readonly Option[]; taken: Option; trail: readonly Option[] }[];
}

export const ANY_SHAPE: Shape = { parts: [], avoided: [], types: JSON_TYPES, choices: [] };

const MOST_STEPS = 2000;

function joined(shape: Shape, nodes: readonly Node[], trail: readonly Option[]): Shape {
  const present = new Set(shape.parts.map(({ node }) => node));
  const added = [...new Set(nodes.flatMap(included))].filter((node) => !present.has(node));
  const allows = ({ rules: { type } }: Node, wanted: JsonType): boolean =>
    !type || type.includes(wanted) || (wanted === "integer" && type.includes("number"));
  return {
    ...shape,
    parts: [...shape.parts, ...added.map((node) => ({ node, trail }))],
    avoided: [...shape.avoided, ...added.flatMap((node) => node.not ?? [])],
    types: shape.types.filter((type) => added.every((node) => allows(node, type))),
  };
}

/** The shapes of the values that have `shape` and satisfy `nodes`, plainest first. `pinned` options are taken. */
export function* shapesOf(
  nodes: readonly Node[],
  shape = ANY_SHAPE,
  pinned: readonly Option[] = [],
): Generator<Shape> {
  const stack = [joined(shape, nodes, [])];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const next = stack.pop();
    if (!next) return;
    if (next.types.length === 0) continue;
    const open = next.parts.flatMap(({ node, trail }) =>
      choicesOf(node).map((options) => ({ options, trail })),
    );
    const choice = open[next.choices.length];
    if (!choice) {
      yield next;
      continue;
    }
    const forced = pinned.filter((option) => choice.options.includes(option));
    for (const taken of (forced.length > 0 ? forced : choice.options).toReversed()) {
      const rivals = taken.rivals.filter((rival) => !taken.nodes.includes(rival));
      const chosen = {
        ...next,
        avoided: [...next.avoided, ...rivals],
        choices: [...next.choices, { ...choice, taken }],
      };
      stack.push(joined(chosen, taken.nodes, [...choice.trail, taken]));
    }
  }
}

export function nodesOf(shape: Shape): Node[] {
  return shape.parts.map(({ node }) => node);
}

/** Every value that the shape's parts give a keyword. */
export function rulesOf<K extends keyof Rules>(shape: Shape, keyword: K): Exclude<Rules[K], undefined>[] {
  const found: Rules[K][] = [];
  for (const { node } of shape.parts) if (node.rules[keyword] !== undefined) found.push(node.rules[keyword]);
  return found as Exclude<Rules[K], undefined>[];
}

/** The tightest value of a bound. */
export function boundOf(shape: Shape, keyword: Bound): number | undefined {
  const bounds = rulesOf(shape, keyword);
  if (bounds.length <= 1) return bounds[0];
  return /max/i.test(keyword) ? Math.min(...bounds) : Math.max(...bounds);
}

/** The values that `const` or `enum` lists, where one of them does. */
export function membersOf(shape: Shape): Json[] | undefined {
  const constants = rulesOf(shape, "const");
  return constants.length > 0 ? constants.slice(0, 1) : rulesOf(shape, "enum")[0];
}

/** The keywords of the shape that `value` breaks, those that hold schemas aside. */
export function brokenBy(shape: Shape, value: Json): (keyof Rules)[] {
  return shape.parts.flatMap(({ node }) => brokenRules(node.rules, value));
}

export function keepsRules(shape: Shape, value: Json): boolean {
  return shape.types.some((type) => hasType(value, type)) && brokenBy(shape, value).length === 0;
}

export function allowsAnyType(shape: Shape): boolean {
  return shape.types.length === JSON_TYPES.length && !membersOf(shape);
}
