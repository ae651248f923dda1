import { hasType, isSpeltAsText, JSON_TYPES, type JsonType, type Node, typeOf } from "../schema/node.js";
import { membersOf, nodesOf, type Shape } from "./shape.js";

const KEYWORDS_BY_TYPE: [JsonType, RegExp][] = [
  ["object", /[pP]ropert|^required|^dependent/],
  ["array", /[iI]tems|[cC]ontains/],
  ["string", /Length|^pattern$|^format/],
  ["number", /imum|^multipleOf/],
];

function hintedTypes(node: Node): JsonType[] {
  const keywords = [
    ...Object.keys(node.rules),
    ...Object.keys(node).filter((key) => node[key as keyof Node]),
  ];
  const hinted = KEYWORDS_BY_TYPE.filter(([, hint]) => keywords.some((keyword) => hint.test(keyword)));
  return [...hinted.map(([type]) => type), ...(node.default == null ? [] : [typeOf(node.default)])];
}

/**
 * The types that a shape is about: those it declares or lists, or else those its keywords apply to.
 * `number` stands for integers too.
 */
export function typesMeantBy(shape: Shape, fallback: JsonType): JsonType[] {
  const members = membersOf(shape);
  let types = shape.types.filter((type) => members?.some((member) => hasType(member, type)) ?? true);
  if (types.length === JSON_TYPES.length && !members) {
    const hinted = [...nodesOf(shape), ...shape.avoided].flatMap(hintedTypes);
    types = hinted.length > 0 ? [...new Set(hinted)] : [fallback];
  }
  // Text beside a boolean or a number is mostly another spelling of it, which made-up text is not.
  if (types.includes("string") && types.some(isSpeltAsText))
    types = [...types.filter(isSpeltAsText), ...types.filter((type) => !isSpeltAsText(type))];
  return types.includes("number") ? types.filter((type) => type !== "integer") : types;
}
