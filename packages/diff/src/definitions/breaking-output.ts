import { type BreakingChange, isJsonObject, type Json, valueAt } from "@toolshape/core";
import { CLOSING, compareSchemas, type Narrowing, UNIONS } from "./narrowing.js";
import { parentOf } from "./places.js";
import { listed } from "./shown.js";

function messageOf({ violation: { keyword, message }, path, example, members }: Narrowing): string {
  if (keyword === "required") return "The property may now be missing";
  if (members.length > 0 && keyword !== "type") return `It can now be ${listed(members)}`;
  if (["type", "enum", "const", ...UNIONS].includes(keyword))
    return `It can now be ${listed([valueAt(example, path) ?? null])}`;
  return `It no longer holds that it ${message}`;
}

/** The schema as a caller reads it, who passes over a property that it does not know. */
function opened(schema: Json): Json {
  if (Array.isArray(schema)) return schema.map(opened);
  if (!isJsonObject(schema)) return schema;
  const kept = Object.entries(schema).filter(([key, value]) => !(CLOSING.includes(key) && value === false));
  // Branches that were told apart by their properties alone now overlap.
  const isUnion = Array.isArray(schema.oneOf) && schema.anyOf === undefined;
  return Object.fromEntries(
    kept.map(([key, value]) => [isUnion && key === "oneOf" ? "anyOf" : key, opened(value)]),
  );
}

const change = (path: string, message: string, { example }: Narrowing): BreakingChange => ({
  kind: "output",
  path,
  message,
  output: example,
});

/** The changes of an output schema that allow an output which callers could not get. A further property is none. */
export function breakingOutput(before: Json, after: Json | undefined): BreakingChange[] {
  const { narrowings, ownProperties } = compareSchemas(after ?? { type: "object" }, before);
  const isClosing = ({ violation }: Narrowing): boolean => CLOSING.includes(violation.keyword);
  if (after === undefined) {
    const shown = narrowings.find(({ violation }) => violation.keyword === "required") ?? narrowings[0];
    return shown ? [change("", "The output schema is gone", shown)] : [];
  }

  const gone = ownProperties.flatMap((path) => {
    // The likeliest output first: one that lacks the property, or has another in its place.
    const shown =
      narrowings.find((each) => each.path === path && each.violation.keyword === "required") ??
      narrowings.find((each) => isClosing(each) && each.violation.path === parentOf(path)) ??
      narrowings.find(({ underOwnProperty }) => underOwnProperty === path);
    return shown ? change(path, "The property is gone", shown) : [];
  });
  const others = compareSchemas(after, opened(before)).narrowings.filter(
    (each) => each.underOwnProperty === undefined && !ownProperties.includes(each.path),
  );
  return [...gone, ...others.map((each) => change(each.path, messageOf(each), each))];
}
