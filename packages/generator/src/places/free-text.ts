import type { Shape } from "../shapes/shape.js";
import type { Variant } from "./place.js";

/** Whether nothing in the shape can turn on the text of a string, at it or below it. */
export function ignoresText({ parts, avoided, choices }: Shape): boolean {
  return (
    avoided.length === 0 &&
    choices.every(({ taken }) => taken.keyword === "anyOf" && taken.label === "") &&
    parts.every(({ node }) => {
      const { rules } = node;
      const compares =
        rules.enum ??
        rules.uniqueItems ??
        node.contains ??
        node.unevaluatedItems ??
        node.unevaluatedProperties;
      const measures = rules.minLength ?? rules.maxLength ?? rules.pattern ?? rules.format;
      return rules.const === undefined && compares === undefined && measures === undefined;
    })
  );
}

/** Most strings have no constraint, so what the schema says of one text there it says of all. */
export function takesAnyText({ type, shape, place }: Variant): boolean {
  return type === "string" && place.unwatched && ignoresText(shape);
}
