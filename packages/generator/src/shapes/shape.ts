import type { Json } from "@toolshape/core";
import { type Bound, hasType, JSON_TYPES, type JsonType, type Node, type Rules } from "../schema/node.js";
import { brokenRules } from "../validation/broken-rules.js";
import { choicesOf, included, type Option } from "./choices.js";

/** A schema that applies to a value, and the options by which it came to. */
export interface Part {
  node: Node;
  trail: readonly Option[];
}

interface Choice {
  options: readonly Option[];
  /** The options that lead to the choice. */
  trail: readonly Option[];
}

/** Schemas that apply to one value together, with every choice among them made. */
export interface Shape {
  parts: readonly Part[];
  /** Schemas that the value must not satisfy. */
  avoided: readonly Node[];
  types: readonly JsonType[];
  choices: readonly (Choice & { taken: Option })[];
  /** Choices that are yet to be made. None in a finished shape. */
  open: readonly Choice[];
}

export const ANY_SHAPE: Shape = { parts: [], avoided: [], types: JSON_TYPES, choices: [], open: [] };

const MOST_STEPS = 2000;

function allows({ rules: { type } }: Node, wanted: JsonType): boolean {
  return !type || type.includes(wanted) || (wanted === "integer" && type.includes("number"));
}

function joined(shape: Shape, nodes: readonly Node[], trail: readonly Option[]): Shape {
  const [parts, avoided, open] = [[...shape.parts], [...shape.avoided], [...shape.open]];
  let { types } = shape;
  for (const outer of nodes) {
    for (const node of included(outer)) {
      if (parts.some((part) => part.node === node)) continue;
      parts.push({ node, trail });
      if (node.not) avoided.push(node.not);
      for (const options of choicesOf(node)) open.push({ options, trail });
      types = types.filter((type) => allows(node, type));
    }
  }
  return { parts, avoided, types, choices: shape.choices, open };
}

function choosing(shape: Shape, { options, trail }: Choice, taken: Option): Shape {
  const avoided = [...shape.avoided, ...taken.rivals.filter((rival) => !taken.nodes.includes(rival))];
  const choices = [...shape.choices, { options, trail, taken }];
  const { parts, types } = shape;
  return joined({ parts, avoided, types, choices, open: shape.open.slice(1) }, taken.nodes, [
    ...trail,
    taken,
  ]);
}

/** The shapes of the values that have `shape` and satisfy `nodes`, plainest first. `pinned` options are taken. */
export function* shapesOf(
  nodes: readonly Node[],
  shape = ANY_SHAPE,
  pinned: readonly Option[] = [],
): Generator<Shape> {
  const stack = [(): Shape => joined(shape, nodes, [])];
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    const next = stack.pop()?.();
    if (!next) return;
    if (next.types.length === 0) continue;
    const [choice] = next.open;
    if (!choice) {
      yield next;
      continue;
    }
    const forced = pinned.filter((option) => choice.options.includes(option));
    for (const taken of (forced.length > 0 ? forced : choice.options).toReversed()) {
      stack.push(() => choosing(next, choice, taken));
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
  const broken: (keyof Rules)[] = [];
  for (const { node } of shape.parts) broken.push(...brokenRules(node.rules, value));
  return broken;
}

export function keepsRules(shape: Shape, value: Json): boolean {
  return shape.types.some((type) => hasType(value, type)) && brokenBy(shape, value).length === 0;
}

export function allowsAnyType(shape: Shape): boolean {
  return shape.types.length === JSON_TYPES.length && !membersOf(shape);
}
