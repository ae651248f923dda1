import { abbreviateText, type Json } from "@toolshape/core";

const LONGEST_VALUE = 80;
const MOST_VALUES = 10;

export function shown(value: Json): string {
  return abbreviateText(JSON.stringify(value), LONGEST_VALUE);
}

/** Such as `"a" or "b"`. */
export function listed(values: readonly Json[]): string {
  const texts = [...new Set(values.map(shown))];
  const rest = texts.splice(MOST_VALUES).length;
  return [...texts, ...(rest > 0 ? [`${rest} more`] : [])].join(" or ");
}
