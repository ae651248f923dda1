import type { BreakingChange, Json } from "@toolshape/core";
import { valueAt } from "@toolshape/core";
import { CLOSING, compareSchemas, type Narrowing, UNIONS } from "./narrowing.js";
import { listed } from "./shown.js";

function messageOf({ violation, path, example, members }: Narrowing, isDescribed: boolean): string {
  const { keyword, message } = violation;
  if (keyword === "required") return "The property is now required";
  if (CLOSING.includes(keyword))
    return isDescribed ? "The property is no longer allowed" : "Unknown properties are no longer allowed";
  if (members.length > 0 && keyword !== "type") return `It can no longer be ${listed(members)}`;
  if (UNIONS.includes(keyword)) return `It can no longer be ${listed([valueAt(example, path) ?? null])}`;
  return `Now it ${message}`;
}

/** The changes of an input schema that refuse an input which was valid. */
export function breakingInput(before: Json, after: Json): BreakingChange[] {
  const { narrowings, isInWide } = compareSchemas(before, after);
  return (
    narrowings
      // An open object allowed any value under a name that is now an optional property, but no caller sent one.
      .filter(({ underOwnProperty }) => underOwnProperty === undefined)
      .map((narrowing) => {
        const { violation, path, example } = narrowing;
        const isUnknown = CLOSING.includes(violation.keyword) && !isInWide(path);
        return {
          kind: "input",
          path: isUnknown ? violation.path : path,
          message: messageOf(narrowing, !isUnknown),
          input: example,
        };
      })
  );
}
